# What a user of vegan would run, on two cores: Rscript ordination.R METHOD DATA.csv MAP.pdf
suppressMessages(library(vegan))
arguments <- commandArgs(TRUE)
sites <- read.csv(arguments[2])
species <- sites[startsWith(names(sites), "sp")]
options(mc.cores = 2)
set.seed(1)

pdf(arguments[3])
if (arguments[1] == "pcoa") {
  distances <- vegdist(species)
  plot(cmdscale(distances, eig = TRUE)$points, asp = 1)
  print(adonis2(distances ~ moisture + nutrients + use, sites, permutations = 999, by = "margin"))
} else if (arguments[1] == "nmds") {
  fit <- metaMDS(species, autotransform = FALSE, trace = 0)
  plot(fit)
  cat(format(fit$stress, digits = 10), "\n")
} else {
  fit <- rda(decostand(species, "hellinger") ~ moisture + nutrients + use, sites)
  plot(fit)
  print(anova(fit, permutations = 999, by = "margin"))
}
