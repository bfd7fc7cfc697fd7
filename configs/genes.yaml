# An omics table: genes in the rows, and a sample sheet that gives each sample's state and batch.
title: Gene expression under a treatment
description: >-
  Simulated RNA-seq counts of 1,200 genes in 24 cultures. Half were treated, and they were sequenced in two batches.

dataset:
  path: data/gene_counts.tsv
  kind: omics
  layout: transposed
  join: {path: data/gene_samples.csv, by: sample}
  groups: [state, batch]

# Even out the sequencing depth, damp small counts, take logarithms, and keep the genes that vary most.
standardization:
  transform: [median_ratio, {add: 10}, log2, {most_variable: 500}]
