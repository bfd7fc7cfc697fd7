alpha:
  reliable: Als Skala wären die zugehörigen <variables> intern konsistent ({figures}).
  unreliable: Als Skala blieben die zugehörigen <variables> unter dem üblichen Maß an interner Konsistenz ({figures}).
  pearson: standardisiertes α~=~{alpha:r}
  spearman: α der Ränge~=~{alpha:r}
  polychoric: ordinales α~=~{alpha:r}
  plain: Cronbachs α~=~{alpha:r}
  harmful: Ohne {name:name} wäre die Skala konsistenter ({figure}).
  more_harmful: Dasselbe gilt {names:/für/jeweils für} {names:names}.
  head:
    pearson: Stand.~α
    spearman: Rang-α
    polychoric: Ordinales~α
    plain: α
  note:
    pearson: "Stand.~α: Cronbachs Alpha der standardisierten <variables>, die zur Komponente gehören; negativ ladende sind umgepolt."
    spearman: "Rang-α: Alpha aus den Spearman-Korrelationen der <variables>, die zur Komponente gehören; negativ ladende sind umgepolt."
    polychoric: "Ordinales~α: Alpha aus den polychorischen Korrelationen der <variables>, die zur Komponente gehören; negativ ladende sind umgepolt."
    plain: "α: Cronbachs Alpha ihrer Werte; es gilt für deren Summe oder Mittelwert."
corrected:
  alpha: Alpha, das auch Variablen einschloss, die zu keiner einzelnen Komponente gehören
