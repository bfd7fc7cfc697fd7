# Writes ordinations.json with vegan 2.6-4. Run it from the project's root.
# The dune meadows and their environment are from Jongman, ter Braak and van Tongeren (1987), by way of vegan.
suppressMessages(library(vegan))
data(dune, dune.env)
spiders <- read.csv("configs/data/spiders.csv", row.names = 1)
habitat <- read.csv("configs/data/spider_habitat.csv", row.names = 1)

constrained <- function(model, is_rda = FALSE) {
  # vegan multiplies the scores of an RDA by a constant, and its variances divide by n - 1.
  scale <- if (is_rda) sqrt(model$tot.chi * (nobs(model) - 1)) else 1
  part <- function(display, factor) {
    found <- scores(model, 1:3, display, scaling = 1, const = 1)
    if (length(found)) unname(unclass(found)[, , drop = FALSE] * factor)
  }
  list(
    eigenvalues = unname(c(model$CCA$eig, model$CA$eig)), total = model$tot.chi,
    conditional = model$pCCA$tot.chi, rows = part("wa", scale), variables = part("sp", 1),
    fitted = if (!is.null(model$CCA)) part("lc", scale),
    centroids = if (length(model$CCA$centroids) > 1) part("cn", scale),
    arrows = unname(model$CCA$biplot)
  )
}
detrended <- function(counts) {
  model <- decorana(counts)
  list(
    rows = unname(model$rproj), variables = unname(model$cproj),
    eigenvalues = unname(model$evals), decorana = unname(model$evals.decorana)
  )
}
found <- list(
  environment = lapply(dune.env[c("A1", "Management", "Use")], as.vector),
  ca = constrained(cca(dune)),
  cca = constrained(cca(dune ~ A1 + Management, dune.env)),
  partial_cca = constrained(cca(dune ~ A1 + Management + Condition(Use), dune.env)),
  one_term = constrained(cca(spiders ~ WaterCon, habitat)),
  rda = constrained(rda(decostand(dune, "hellinger") ~ A1 * Management, dune.env), TRUE),
  partial_rda = constrained(rda(spiders ~ WaterCon + CoveMoss + Condition(BareSand), habitat, scale = TRUE), TRUE),
  dca_dune = detrended(dune),
  dca_spiders = detrended(spiders)
)
writeLines(jsonlite::toJSON(found, digits = I(9), auto_unbox = TRUE, null = "null"), "tests/reference/ordinations.json")
