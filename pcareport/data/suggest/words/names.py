"""What the name of a column, or the label of a row, gives away. Each pattern is for a whole name."""

import re
from collections.abc import Collection


def _one_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?is)\W*({words})\W*")


def _containing(words: str) -> re.Pattern[str]:
    """The words may follow other words, a number, or a small letter as in `subjectID`."""
    return re.compile(rf"(?s)(.*([\W\d_]|[a-z](?=[A-Z])))?(?i:{words})([\W\d_].*|(?<=[a-z])[A-Z].*)?")


def share(pattern: re.Pattern[str], names: Collection[str]) -> float:
    return sum(bool(pattern.fullmatch(name)) for name in names) / max(len(names), 1)


_ID = r"([\W_]?(ids?|no|nr|num|number|nummer|code|name|label|identifier))?"
_UNITS = (
    "subj(ect)?|participant|person|respondent|patient|proband|teilnehmer|vpn?|pp|pid|id|animal|mouse|tier"
    "|individual|donor|plot|site|station|well|ditch|block|transect|quadrat|relev[eé]e?|fläche|standort"
    "|messstelle|aufnahme|falle|trap|lake|pond|country|geo|ref_area|location|monitoringlocation"
)
UNIT = _one_of(rf"({_UNITS}){_ID}")
"""What can be measured more than once."""
REPLICATED = _one_of(rf"(sample|probe|specimen){_ID}")
"""What can be measured a few times. With many rows each, these are cohorts."""
IDENTIFIER = _one_of(
    rf"({_UNITS}|sample|probe|case|record|specimen|lfdn|nr|no|row|name|code){_ID}"
    r"|.*[\W_](id|nr)|id[\W_].*|(?-i:.*[a-z\d](ID|Id|Nr))|.*nummer|unnamed: 0|plz|zip(.?code)?"
)
OCCASION = _one_of(
    r"(sampl(e|ing)|activitystart|survey)?[\W_]?(time([\W_]?(point|period))?|visit|wave|session|occasion"
    r"|trial|year|month|week|day|date|quarter|season|period|rep(licate)?|zeit(punkt)?|messzeitpunkt|mzp"
    r"|welle|jahr|monat|woche|tag|datum|quartal)"
)
DATE = _one_of(r"(.*[\W_])?(date|datum|timestamp|zeitstempel)([\W_].*)?")
PERSONAL = _containing("e-?mail|ip|ipaddress|ip-adresse|phone|telefon|address|adresse|comments?|kommentar")
OUTCOME = _one_of("outcome|target|response|criterion|kriterium|ziel(größe|groesse|variable)?")
GROUPING = _containing(
    "group|gruppe|class|klasse|label|condition|cond|bedingung|treatment|trt|behandlung|diagnosis|type|typ"
    "|species|sex|gender|geschlecht|habitat|genotype|phenotype|category|kategorie|variety|sorte|batch"
)
CODED_CATEGORY = _one_of(
    r"((q|f|sd)\d+[\W_]?)?(sex|gender|geschlecht|group|gruppe|class|klasse|labels?|condition|cond|bedingung"
    "|treatment|race|ethnicity|religion|marital|married|familienstand|hand|country|region|bundesland|batch"
    "|type|typ|engnat|source|orientation)"
)
BACKGROUND = _containing(
    "age|alter|sex|gender|geschlecht|educ(ation)?|bildung|income|einkommen|semester|children|kinder"
    "|familysize|birth|geburtsjahr|duration|dauer|elapse|bmi"
)
"""What a questionnaire asks beside its items."""
SURROUNDINGS = _containing(
    "lat(itude)?|lon(g|gitude)?|depth|tiefe|temp(erature?)?|ph|elev(ation)?|alt(itude)?|höhe|slope|neigung"
    "|aspect|moisture|feuchte|salinity|area|year|jahr|month|day|utm|easting|northing|total|sum|summe|richness"
    "|conductivity|leitfähigkeit|oxygen|sauerstoff|nitrate?|phosphate?|turbidity|rainfall|precipitation|soil"
)
"""What describes a site, beside its species."""
TREATMENT = _one_of(r"(dos(e|is|age)|treatment|trt|behandlung|block)(\W.*)?")
PLOT_HEADER = _one_of(
    r"(altitude|elevation|slope|aspect|inclination|exposition|(relev[eé]e?|plot) (area|size|number)|cover"
    r"|total cover|(aver\. |max(imum|\.) )?height|number of species|date|year|latitude|longitude|ph"
    r"|(meeres)?höhe|(hang)?neigung|(aufnahme)?fläche|(gesamt)?deckung|datum|jahr)(\W.*)?"
)
"""What a table of relevés says of its plots."""
POSITION = _one_of(
    "lat(itude)?|lon(g|gitude)|lon|lng|easting|northing|utm.*|rechtswert|hochwert|[xy].?coord.*"
)
WEIGHT = _one_of(r"(sampl(e|ing)|survey|design|post)[\W_]?(weight|gewicht)|gewichtung(sfaktor)?|pweight")
SURVEY_RECORD = _one_of(
    "startlanguage|start-sprache|userlanguage|distributionchannel|mode|letzte seite|last page|seed|numotus"
    r"|zufallsgeneratorstartwert|(total time|gesamtzeit|(group|question) time: .*|(gruppen|fragen)zeit: .*)"
)

TAXON_HEADING = _one_of(
    rf"(otu|asv|zotu|species|spp?|tax(on|a|onomy)|genus|clade|art(en|name)?|scientific|latin|feature|representative_sequence){_ID}"
)
_DATABASES = "ensembl|entrez|refseq|uniprot"
MOLECULE_HEADING = _one_of(
    rf"(({_DATABASES}).?)?(genes?|gen|transcript|target|tracking|protein|peptide|metabolite|compound|lipid"
    rf"|mirna|probe.?set|{_DATABASES}|(gene|hgnc|hugo).?symbol|symbol){_ID}|id_ref|probe_id"
    "|(majority )?protein.?(ids|group)"
)
_WAVES = "wave.?(lengths?|numbers?)|wellen(länge|zahl)|raman.?shift"
WAVE_HEADING = _containing(_WAVES)
BAND_HEADING = _containing(f"{_WAVES}|nm|cm|ppm|m.?z|lambda|wl|wn")
MEASURE_HEADING = _one_of(
    rf"(parameter|analyte?|element|variable|item|question|frage|merkmal|indicator|indikator|indic(_\w+)?"
    rf"|characteristic|determinand|measure|series|value_variable|trait|substance|stoff|messgröße|key){_ID}"
)
OFFICE_CODE = _one_of(r"statisti(cs|k)_code|\d_(variable|merkmal|auspraegung)(_attribute)?_code")
"""What the flat files of GENESIS call the codes of regions and the like."""
AMOUNT = _containing(
    "values?|val|wert|messwert|result|ergebnis|counts?|anzahl|abund(ance|anz)?|cover(age)?|deckung|biomass"
    "|density|n|freq(uency)?|individuals|reads|conc(entration)?|konzentration|amount|intensity|expression"
    "|response|answer|antwort|rating|score|resultmeasurevalue"
)
CLASS_ROW = _one_of("(class.?)?labels?|class(es)?|groups?|condition|treatment|gruppe|klasse|type|phenotype")

SEQUENCE_VARIANT = re.compile(r"(?i)(z?otu|asv|denovo|sv)[\W_]?\d+.*|[acgt]{50,}|[0-9a-f]{32}|[kd]__.+")
TAXON = re.compile(
    r"(?i:sp(p|ec|ecies)?|taxon|art)[\W_]?\d+"
    r"|[A-Z][a-z]{2,}[ ._](spp?\.?|[a-z]{2,}(a|us|um|is|ii?|ens|ans|ae|or|e[xsr]|ix|ale|are|on|os))([ ._].*)?"
)
MOLECULE = re.compile(
    r"ENS[A-Z]*[GTP]\d{6,}.*|FBgn\d+|WBGene\d+|AT[1-5CM]G\d{5}.*|Y[A-P][LR]\d{3}[WC].*|[NX][MRP]_\d+.*|cg\d{8}"
    r"|ILMN_\d+|A_\d\d_P\d+|.+_at|HMDB\d+|[OPQ]\d[A-Z\d]{3}\d([-;].*)?|(?i:(gene|protein)[\W_]?\d+|.*mir-\d.*)"
)
TRANSCRIPT = re.compile(r"ENS[A-Z]*[GT]\d{6,}.*|FBgn\d+|WBGene\d+|AT[1-5CM]G\d{5}.*|[NX][MR]_\d+.*")
GENE_SYMBOL = re.compile(
    r"(?i)(ZNF|ZFP|SLC|RP[LS]|TMEM|CCDC|FAM|ABC[A-G]|LINC|LOC|CYP|COL|ADAMTS?|ANKRD|ATP|OLFR|GM|MIR|KRT|NDUF."
    r"|ARHGAP|AKAP|ALDH|ACO?T|CD|IL|MRP[LS]|EIF|DDX|RAB|USP)\d+[A-Z\d.-]*|C\d+orf\d+|\d{7}\w\d\dRik"
)
"""The large families, which make up a tenth or so of a list of genes."""
METABOLITE = re.compile(r"(?i).*([a-z]{3}(ate|ine|ose|itol|amide)|ic.acid)|(l?p[ce]|sm|t[a]?g|cer)\W.*\d.*")
SAMPLE = re.compile(
    r"(?i)(GSM|[SED]R[RSX])\d+.*|TCGA.*|.*\.([bs]am|cel|mzx?ml|raw|f(ast)?q)\b.*"
    r"|(sample|probe|plot|site|relev[eé]|aufnahme|station|patient)[\W_]?\d+.*"
)
TALLY = re.compile(
    r"__\w+|N_(unmapped|multimapping|noFeature|ambiguous)|no_feature|ambiguous|too_low_aQual|not_aligned"
    r"|alignment_not_unique|Unassigned_\w+|(?i:(grand )?total|sum|summe|gesamt|artenzahl|richness)"
)
"""What HTSeq, STAR and others count beside the genes, and the sums of a species list."""
AGGREGATE = re.compile(r"(.*,)?(EU|EA|EEA|EFTA)(\d\d.*)?|European Union.*|Euro area.*")
"""Rows of Eurostat's tables that sum up others."""
WORLD_BANK_AGGREGATES = frozenset(
    re.findall(
        r"\w+",
        "AFE AFW ARB CEB CSS EAP EAR EAS ECA ECS EMU EUU FCS HIC HPC IBD IBT IDA IDB IDX INX LAC LCN LDC LIC "
        "LMC LMY LTE MEA MIC MNA NAC OED OSS PRE PSS PST SAS SSA SSF SST TEA TEC TLA TMN TSA TSS UMC WLD",
    )
)
"""The codes of regions and income groups, which stand among those of countries."""
WORDED = re.compile(r"(?s).*[A-ZÄÖÜ][a-zäöüß]{4}.*")
TOTAL = _one_of("(grand )?total|sum|summe|(ins)?gesamt|zusammen")
COUNTRY = _one_of("DE|FR|Germany.*|Deutschland|France|Frankreich")
YEAR = re.compile(r"X?(19|20)\d\d(\W?[QMS]?\d\d?| \[YR\d+\])?")
