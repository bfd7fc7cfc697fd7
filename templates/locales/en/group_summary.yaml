group_summary:
  table: "[@group_summary] sets the groupings side by side. Each was examined without regard to the others, so two that overlap can explain the same variance."
  by: Grouped by
  differ: Scores differ by {column:name}{count:/ on/, most clearly on} {component:label} (η²~=~{eta2:r}, {count://adjusted }*p*~{p:p}).
  note: "η²: the share of the component’s variance that lies between the groups; by chance alone it grows with their number. In bold: *p*~<~.05{kept_count:// after Bonferroni’s correction for the number of components}."
  method: The groups defined by {columns:names} were compared on {kept_count:/the/each} component’s scores by one-way analysis of variance, one grouping at a time and without adjusting for any other.
caption:
  group_summary: Variance of the {kept_count:/component/components} that each grouping explains
variant:
  pcoa: &axes
    group_summary:
      note: "η²: the share of the axis’s variance that lies between the groups; by chance alone it grows with their number. In bold: *p*~<~.05{kept_count:// after Bonferroni’s correction for the number of axes}."
      method: The groups defined by {columns:names} were compared on {kept_count:/the/each} kept axis by one-way analysis of variance, one grouping at a time and without adjusting for any other.
    caption:
      group_summary: Variance of the {kept_count:/axis/axes} that each grouping explains
  nmds: *axes
  ca: *axes
  dca: *axes
  rda: *axes
  cca: *axes
