section:
  design: Was die Terme erklären
caption:
  design_terms: Permutationstests der Terme
  design_pairs: Paarvergleiche der Stufen
design:
  total: Gesamtvarianz
  all_terms: Die {count:words} Terme
  these_terms: "{count:/Der Term/Die Terme} {terms}"
  explain: "{terms} {count:/erklärt/erklären zusammen} {share:percent1} der {total:term.design}."
  beyond: "{terms} {count:/erklärt/erklären zusammen} {share:percent1} der {total:term.design}, über den Einfluss von {conditions} hinaus."
  test:
    f: Pseudo-*F*({df},~{residual_df})~=~{f:number}, *p*~{p:p}
    p: "*p*~{p:p}"
    adjusted: korrigiertes *R*²~=~{adjusted_r2:r3}, {test}
  whole:
    found: Das ist signifikant mehr, als durch Zufall zu erwarten wäre ({test}).
    doubtful: Im üblichen Test ist das signifikant ({test}), nicht aber in einem, der ungleiche Streuungen zulässt (robustes *p*~{p_robust:p}); der Effekt ist daher nicht gesichert.
    hidden: Im üblichen Test ist das nicht signifikant ({test}), wohl aber in einem, der ungleiche Streuungen zulässt (robustes *p*~{p_robust:p}).
    none: Das ist nicht signifikant mehr, als durch Zufall zu erwarten wäre ({test}).
  table: "[@design_terms] zeigt die Tests."
  item:
    found: "{term} ({r2:percent1}, *p*~{p:p})"
    doubtful: "{term} (*p*~{p:p}, robustes *p*~{p_robust:p})"
    hidden: "{term} (*p*~{p:p}, robustes *p*~{p_robust:p})"
    none: "{term} (*p*~{p:p})"
  each:
    found: Unter Berücksichtigung der übrigen Terme {count:/hat/haben} {terms} {count:/einen/jeweils einen} signifikanten Effekt.
    doubtful: "{count:/Der Effekt/Die Effekte} von {terms} {count:/ist/sind} fraglich, da nur unter der Annahme gleicher Streuungen signifikant."
    hidden: "{count:/Der Effekt/Die Effekte} von {terms} {count:/ist/sind} nicht gesichert, da nur der Test, der ungleiche Streuungen zulässt, {count:/ihn/sie} findet."
    none: Unter Berücksichtigung der übrigen Terme zeigt sich kein signifikanter Effekt von {terms}.
    other: Für {terms} zeigt sich kein signifikanter Effekt.
    rest: Die übrigen {count:words} getesteten Terme leisten keinen signifikanten eigenen Beitrag.
    nothing: Unter Berücksichtigung der übrigen Terme hat kein einzelner einen signifikanten Effekt.
  overlap: "Die Terme überschneiden sich, sodass {shared:percent1} der {total:term.design} keinem einzelnen zuzuordnen sind. Am stärksten betrifft das {term}: Dieser Term erklärt allein {alone:percent1} und über die übrigen hinaus {own:percent1}."
  axes:
    item: "{axis:label} (*p*~{p:p})"
    found: Die {axes:/kanonische Achse/kanonischen Achsen} {axes:list} {axes:/ist/sind} signifikant.
    none: Die {axes:/kanonische Achse/kanonischen Achsen} {axes:list} {axes:/ist/sind} nicht signifikant und {axes:/zeigt/zeigen} womöglich nur Zufall.
    untested: Weitere kanonische Achsen wurden nicht getestet.
  spread:
    brief: Die Stufen von {terms} streuen verschieden stark.
    differs: Die Stufen von {term} streuen verschieden stark um ihren Zentroid (korrigiertes *p*~{p:p}).
    ends: Am größten ist die Streuung bei „{widest}“, am kleinsten bei „{narrowest}“.
    holds: Auch ein Test, der das berücksichtigt, findet den Effekt des Terms (robustes *p*~{p:p}).
    alike: Die Stufen von {terms} unterscheiden sich nicht signifikant in ihrer Streuung um den Zentroid.
    corrected: Nach der Korrektur für kleine Gruppen unterscheiden sich die Stufen von {terms} nicht signifikant in ihrer Streuung um den Zentroid.
  pairs:
    none: Bei {term} ist nach der Holm-Korrektur für kein Paar von Stufen ein Unterschied gesichert.
    all: Bei {term} unterscheiden sich nach der Holm-Korrektur alle {pairs:words} Paare von Stufen signifikant ([@design_pairs]).
    some: Bei {term} {count:/unterscheidet/unterscheiden} sich nach der Holm-Korrektur {count:words.eines} der {pairs:words} Paare von Stufen signifikant ([@design_pairs]).
    item: „{first}“ gegen „{second}“
    named: "{items:/Das ist/Das sind} {items:list}."
    one_test: Bei {count:words.einem} {count:/Paar/Paaren} ist nur der übliche oder nur der robuste Test signifikant.
    powerless: Bei {count:words.einem} {count:/Paar/Paaren} gibt es zu wenige Permutationen, um dieser Korrektur standzuhalten, wie groß der Unterschied auch ist.
  row:
    all: Alle Terme
    conditions: Bedingungen
    residual: Rest
  head:
    term: Term
    pair: Stufen
    df: "*df*"
    error_df: Fehler-*df*
    alone: "*R*² allein"
    f: Pseudo-*F*
    robust: Robustes *p*
    dispersion: Streuung
    corrected: Korr. *p*
  note:
    single: "*R*²: Anteil an der {total:term.design}."
    marginal: "*R*²: Anteil an der {total:term.design}, den ein Term zusätzlich zu den übrigen erklärt, die ihn nicht enthalten. Die *p*-Werte sind nicht für die Zahl der Terme korrigiert. Signifikante Terme sind fett gesetzt."
    alone: "*R*² allein: der Anteil ohne Rücksicht auf die übrigen Terme."
    numeric: "{columns:names} {columns:/geht als Zahl/gehen als Zahlen} mit linearem Effekt ein."
    robust: Das robuste *p* lässt ungleiche Streuungen zu.
    units: Ein Term, der innerhalb der Einheiten konstant ist, wird an der Variation zwischen ihnen gemessen, jeder andere an der in ihnen.
    dispersion: Unter „Streuung“ werden die Stufen nach den Abständen ihrer <rows> zum Zentroid verglichen.
    corrected: Das korrigierte *p* berücksichtigt, dass kleine Gruppen nahe an ihrem eigenen Zentroid liegen.
    pairs: Jedes Paar wird an seinen eigenen <rows:dat> getestet, auf die sich auch *R*² bezieht. Korrigiert wird nach Holm, je Term. Signifikante Paare sind fett gesetzt.
    pairs_given: Wie beim Test des Terms sind die übrigen Terme berücksichtigt.
    robust_pairs: Das robuste *p* lässt ungleiche Streuungen zu und ist ebenfalls korrigiert.
    some_pairs: Gezeigt sind nur die {shown} von {count} Paaren mit einem unkorrigierten *p* unter {=0.05}; die Ergebnistabellen enthalten alle.
  method:
    test: "{count:/Der Effekt/Die Effekte} von {terms} {count:/wurde/wurden} mit einer PERMANOVA (Anderson, 2001; McArdle & Anderson, 2001) an den euklidischen Distanzen der <rows> getestet, in allen für die Analyse aufbereiteten <variables:dat>."
    answers: Die Antworten gingen dabei als standardisierte Zahlen ein, nicht über ihre polychorischen Korrelationen.
    filled: Fehlende Werte wurden so ersetzt wie für die Komponentenwerte.
    rows: Die Tests beruhen auf den {rows} <rows:dat>, die in jedem Term einen Wert haben.
    conditions: Der Einfluss von {terms} wurde zuvor herausgerechnet.
    marginal: Jeder Term wurde unter Berücksichtigung aller übrigen getestet, die ihn nicht enthalten.
    permutations: Die *p*-Werte beruhen auf {count} Permutationen oder, wo es weniger gibt, auf allen. Permutiert wurden nicht die Daten, sondern die Residuen der getesteten Terme nach Abzug der übrigen (ter Braak & te Beest, 2022).
    permutations_alone: Die *p*-Werte beruhen auf {count} Permutationen der Werte des Terms (ter Braak & te Beest, 2022) oder, wo es weniger gibt, auf allen.
    between: Für {terms} wurden ganze Einheiten permutiert.
    within: Für {terms} wurden die <rows> innerhalb ihrer Einheit permutiert.
    courses: Für {terms} wurden ganze Einheiten permutiert, ohne die Abfolge ihrer <rows> zu ändern.
    both: Für {terms} wurden sowohl die Einheiten als auch die <rows> in ihnen permutiert.
    robust: Ein Effekt galt nur als signifikant, wenn *p*~<~{=0.05} auch für eine Prüfgröße zutraf, die ungleiche Streuungen zulässt, in Anlehnung an Anderson et al. (2017) und mit Leave-one-out-Residuen.
    formula: "*R*² wurde nach Ezekiels Formel korrigiert (Peres-Neto et al., 2006)."
    permutation: "*R*² wurde anhand seines Mittelwerts unter Permutation korrigiert (Peres-Neto et al., 2006)."
    axes: Jede beibehaltene kanonische Achse, bis zur sechsten, wurde unter Berücksichtigung der vorangehenden getestet (Legendre et al., 2011).
    dispersion: Die Streuungen wurden durch Permutation an den Abständen zu den Zentroiden der Stufen verglichen (Anderson, 2006), mit einer Korrektur für kleine Gruppen (Stier et al., 2013).
    pairs: Paare von Stufen wurden mit der Holm-Korrektur verglichen (Holm, 1979).
  groups:
    found: In allen Dimensionen zusammen unterscheiden sich die Gruppen jedoch (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}).
    doubtful: In allen Dimensionen zusammen unterscheiden sich die Gruppen (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}), womöglich aber nur in ihrer Streuung (robustes *p*~{p_robust:p}).
    hidden: In allen Dimensionen zusammen (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}) unterscheiden sich die Gruppen erst signifikant, wenn ungleiche Streuungen zugelassen werden (robustes *p*~{p_robust:p}).
    none: Auch in allen Dimensionen zusammen ist der Unterschied nicht signifikant (PERMANOVA, *R*²~=~{r2:r3}, *p*~{p:p}).
    as_term: Das besagt nichts über weitere Dimensionen; die Tests der Terme erfassen alle.
    untested: In weiteren Dimensionen können sie sich dennoch unterscheiden.
    method: Unterschiede nach {columns:names} wurden daraufhin auch in allen Dimensionen zusammen geprüft, mit einer PERMANOVA (Anderson, 2001) und bis zu 999 Permutationen.
notice:
  design_gaps: "{rows:words.<row:ein|eine|ein>} {rows:/<row> hat/<rows> haben} keinen Wert für {columns:names} und {rows:/fehlt/fehlen} in den Tests der Terme, nicht aber in der übrigen Analyse."
  design_numbered: "Die Spalte {column:name} ging als Zahl mit linearem Effekt in das Design ein. Falls ihre {count:words} Werte Kategorien bezeichnen, nennen Sie sie unter design.categorical."
  design_empty:
    levels: "{count:words.eine} {count:/Stufe/Stufen} von {term:name} {count:/hat/haben} in den Tests <row:keinen|keine|kein> <row:acc>: {levels:labels}."
    cells: "In {term:name} {count:/hat/haben} {count:words.eine} {count:/Kombination/Kombinationen} <row:keinen|keine|kein> <row:acc>, sodass die Wechselwirkung nur die übrigen erfasst. Leer: {levels:labels}."
  design_aliased:
    constant: Der Term {term:name} hat <row:in> allen getesteten <rows:dat> denselben Wert und wird daher nicht getestet.
    margins: Die Wechselwirkung {term:name} fügt ihren eigenen Termen <row:in> diesen <rows:dat> nichts hinzu und wird daher nicht getestet.
    wholly: Der Term {term:name} folgt aus {others:names}, sodass sich sein eigener Effekt nicht testen lässt.
    partly: Der Term {term:name} folgt teilweise aus {others:names}, sodass sein Test nur {df} seiner {own_df} Freiheitsgrade erfasst.
  design_few_permutations:
    few: Der Term {term:name} lässt sich nur auf {count} verschiedene Arten zuordnen, sodass sein *p* nicht unter {least_p:r3} fallen kann.
    none: Für den Term {term:name} gibt es kein *p*, weil keine Permutation seinen Test verändert. Das geschieht bei nur einer Einheit je Stufe oder wenn nichts mehr zu erklären bleibt.
  means_withheld:
    terms: Die Stufen der Terme und ihre Paarvergleiche entfallen, weil sie bei weniger als {fewest:words} <rows:dat> in einer Stufe einzelne davon beschrieben.
variant:
  pcoa: &distances
    design:
      total: Gesamtvariation
      method:
        test: "{count:/Der Effekt/Die Effekte} von {terms} {count:/wurde/wurden} mit einer PERMANOVA (Anderson, 2001; McArdle & Anderson, 2001) an den Distanzen selbst getestet, nicht an ihrer Darstellung."
  nmds: *distances
  ca: &counts
    design:
      total: Gesamtträgheit
      method:
        test: "{count:/Der Effekt/Die Effekte} von {terms} {count:/wurde/wurden} wie in einer kanonischen Korrespondenzanalyse getestet, anhand der in allen Dimensionen erklärten Trägheit."
  dca: *counts
  cca:
    design:
      total: Gesamtträgheit
      method:
        test: "{count:/Der Effekt/Die Effekte} von {terms} {count:/wurde/wurden} mit dem Pseudo-*F* der erklärten Trägheit getestet."
  rda:
    design:
      method:
        test: "{count:/Der Effekt/Die Effekte} von {terms} {count:/wurde/wurden} mit dem Pseudo-*F* der erklärten Varianz getestet."
