alpha:
  reliable: As a scale, the <variables> that belong to it would be consistent ({figures}).
  unreliable: As a scale, the <variables> that belong to it would fall short of the usual standard of consistency ({figures}).
  pearson: standardized α~=~{alpha:r}
  spearman: α of the ranks~=~{alpha:r}
  polychoric: ordinal α~=~{alpha:r}
  plain: Cronbach’s α~=~{alpha:r}
  harmful: The scale would be more consistent without {name:name} ({figure}).
  more_harmful: The same holds for {names://each of }{names:names}.
  head:
    pearson: Stand.~α
    spearman: Rank~α
    polychoric: Ordinal~α
    plain: α
  note:
    pearson: "Stand.~α: Cronbach’s alpha of the standardized <variables> that belong to the component, with negative ones reversed."
    spearman: "Rank~α: alpha from the Spearman correlations of the <variables> that belong to the component, with negative ones reversed."
    polychoric: "Ordinal~α: alpha from the polychoric correlations of the <variables> that belong to the component, with negative ones reversed."
    plain: "α: Cronbach’s alpha of their values, which is the one that applies to a sum or mean of them."
corrected:
  alpha: alpha, which counted in variables that belong to no single component
