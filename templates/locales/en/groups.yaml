groups:
  title: Groups
  tables: The groups defined by {column:name} had no part in finding the {kept_count:/component/components}. [@group_effects] shows how far they differ on {kept_count:/it/them}, and [@group_centres] gives their means.
  differ: Scores differ by {column:name}{count:/ on/, most clearly on} {component:label} (η²~=~{eta2:r}, *F*({df1:exact},~{df2:exact})~=~{f:number}, {count://adjusted }*p*~{p:p}); the mean is {groups:/higher/highest} for “{highest}” {groups:/than/and lowest} for “{lowest}”.
  on_some: Allowing for the number of tests, the difference is significant on {components:labels}, and nowhere else.
  on_none: Allowing for the number of tests, no difference is significant.
  negligible: The groups defined by {column:name} do not differ significantly once the number of tests is allowed for, and all effects are negligible.
  on_all: Even allowing for the number of tests, the difference is significant on {components:labels}.
  alike_on_one: Scores on {component:label} do not differ significantly by {column:name} (η²~=~{eta2:r}, *p*~{p:p}).
  alike: Allowing for the number of components tested, the groups defined by {column:name} do not differ significantly; the largest effect is on {component:label} (η²~=~{eta2:r}).
supplementary:
  title: Supplementary variables
  table: Supplementary variables had no part in finding the {kept_count:/component/components}, and were related to {kept_count:/it/them} afterwards ([@supplementary]).
  closest: The supplementary variable that the components explain best is {name:name} (*R*²~=~{r2:r3}, *p*~{p:p}); it is related above all to {component:label} (*r*~=~{r:r}).
  only: The supplementary variable {name:name} is related to the components (*R*²~=~{r2:r3}, *p*~{p:p}), above all to {component:label} (*r*~=~{r:r}).
  with_one: The supplementary variable {name:name} correlates {count:/with/most strongly with} the component (*r*~=~{r:r}, *p*~{p:p}).
  also: The relation is also significant for {names:names}.
  related: Allowing for the number of tests, the relation is significant for {names:names}.
  unrelated: No supplementary variable is significantly related to the {kept_count:/component/components}.
  unrelated_in_all: Allowing for the number of supplementary variables tested, none is significantly related to the {kept_count:/component/components}.
head:
  supplementary: Supplementary variable
  p_adjusted: Adjusted *p*
note:
  adjusted_by_permutation: The adjusted *p* allows for the number of supplementary variables, by Westfall and Young’s step-down method.
  adjusted_by_holm: The adjusted *p* allows for the number of supplementary variables, by Holm’s method.
  group_means_only: Colours and shapes indicate {column:name}, but not for single <rows>, whose groups were not stored.
