# Writes design.json and its data: Rscript design.R. The data sets are vegan's: dune (Jongman et al.), mite
# (Borcard & Legendre) and pyrifos (van den Brink & ter Braak), the last cut to its 40 commonest taxa.
suppressMessages(library(vegan))
set.seed(1)
data(dune, dune.env, mite, mite.env, pyrifos)
dune.env[c("Moisture", "Use")] <- lapply(dune.env[c("Moisture", "Use")], as.character)
meadows <- cbind(dune, dune.env[c("A1", "Moisture", "Management", "Use")])
cores <- cbind(mite, mite.env[c("SubsDens", "WatrCont", "Substrate", "Topo")])
week <- gl(11, 12, labels = c(-4, -1, 0.1, 1, 2, 4, 8, 12, 15, 19, 24))
dose <- factor(rep(c(0.1, 0, 0, 0.9, 0, 44, 6, 0.1, 44, 0.9, 0, 6), 11))
ditch <- gl(12, 1, length = 132)
taxa <- round(pyrifos[order(-colSums(pyrifos))[1:40]], 2)
dir.create("design", showWarnings = FALSE)
write.csv(meadows, "design/dune.csv", row.names = FALSE, quote = FALSE)
write.csv(cores, "design/mite.csv", row.names = FALSE, quote = FALSE)
write.csv(cbind(taxa, ditch, dose, week), "design/pyrifos.csv", row.names = FALSE, quote = FALSE)

many <- 9999
tested <- function(table, rows, total) {
  list(df = table$Df[rows], r2 = table[[2]][rows] / total, f = table$F[rows], p = table$`Pr(>F)`[rows])
}
constrained <- function(fit, terms) {
  c(tested(anova(fit, by = "margin", permutations = many), seq_len(terms), fit$tot.chi),
    whole_f = anova(fit, permutations = 1)$F[1], RsquareAdj(fit, permutations = many),
    axes = list(tested(anova(fit, by = "axis", permutations = many), 1:2, fit$tot.chi)))
}
spread <- function(d, groups, ...) {
  found <- suppressWarnings(betadisper(d, groups, type = "centroid", ...))
  list(f = anova(found)$F[1], p = permutest(found, permutations = many)$tab$`Pr(>F)`[1],
       spread = as.numeric(tapply(found$distances, groups, mean)))
}
permanova <- function(formula, data, rows, by = "margin", permutations = many) {
  table <- adonis2(formula, data, by = by, permutations = permutations)
  tested(table, rows, tail(table$SumOfSqs, 1))
}
bray <- vegdist(dune)
hellinger <- decostand(mite, "hellinger")
two <- dune.env$Management %in% c("BF", "NM")
parts <- varpart(hellinger, ~WatrCont, ~Substrate, data = mite.env)$part
whole_ditches <- how(plots = Plots(ditch, type = "free"), within = Within("none"), nperm = many)
found <- list(
  bray = permanova(bray ~ A1 + Management, dune.env, 1:2),
  bray_spread = spread(bray, dune.env$Management),
  bray_corrected = spread(bray, dune.env$Management, bias.adjust = TRUE),
  bray_pair = permanova(vegdist(dune[two, ]) ~ A1 + Management, dune.env[two, ], 2),
  interaction = permanova(vegdist(mite) ~ WatrCont * Topo, mite.env, 2:3, "terms"),
  partial = constrained(rda(hellinger ~ SubsDens + Substrate + Condition(WatrCont + Topo), mite.env), 2),
  cca = constrained(cca(dune ~ A1 + Management, dune.env), 2),
  partial_cca = RsquareAdj(cca(mite ~ Substrate + Condition(WatrCont), mite.env), permutations = many),
  shares = list(alone = parts$fract$R.squared[1:2], adjusted = parts$indfract$Adj.R.squared[1:2]),
  dose = permanova(dist(taxa) ~ dose, NULL, 1, permutations = whole_ditches),
  courses = tested(anova(rda(taxa ~ dose:week + Condition(ditch + week)), permutations = whole_ditches), 1,
                   rda(taxa)$tot.chi)
)
writeLines(jsonlite::toJSON(found, digits = 12, auto_unbox = TRUE, pretty = TRUE), "design.json")
