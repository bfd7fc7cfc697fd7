# Writes prediction.json beside this script: Rscript tests/reference/prediction.R
# The data is that of analysis/make.R, which credits it.
suppressMessages({library(pls); library(jsonlite)})
here <- dirname(sub("--file=", "", grep("--file=", commandArgs(), value = TRUE)))
read <- function(name) read.csv(file.path(here, "analysis", paste0(name, ".csv")), row.names = 1)
rmse <- function(fit) unname(sqrt(fit$validation$PRESS[1, ] / nrow(fit$scores)))
out <- list()

yarn <- read("yarn"); old <- yarn[1:21, ]; new <- yarn[22:28, ]
as_matrix <- function(rows) data.frame(density = rows$density, nir = I(as.matrix(rows[-68])))
for (scaled in c(FALSE, TRUE)) {
  fit <- plsr(density ~ nir, ncomp = 8, data = as_matrix(old), validation = "LOO", scale = scaled)
  pca <- prcomp(old[-68], scale. = scaled, rank. = 4)
  pcr <- lm(old$density ~ ., data.frame(pca$x))
  out[[if (scaled) "zscore" else "center"]] <- list(
    curve = rmse(fit), slopes = unname(coef(fit, 4)[, 1, 1] / if (scaled) fit$scale else 1),
    pls = unname(predict(fit, as_matrix(new), 4)[, 1, 1]), rmsep = unname(RMSEP(fit, "test", as_matrix(new), 4, intercept = FALSE)$val[1]),
    r2 = unname(R2(fit, "test", as_matrix(new), 4, intercept = FALSE)$val[1]),
    intervals = unname(predict(pcr, data.frame(predict(pca, new)), interval = "prediction")))
}

births <- read("births"); births$race <- relevel(factor(births$race), "white")
old <- births[seq(1, 189, 2), ]; new <- births[seq(2, 189, 8), ]
pca <- prcomp(old[c("age", "ptl", "ftv")], scale. = TRUE, rank. = 2)
with_scores <- function(rows) cbind(rows, predict(pca, rows))
linear <- lm(lwt ~ PC1 + PC2 + race + smoke, with_scores(old))
logistic <- glm(low ~ PC1 + PC2 + race + smoke, binomial, with_scores(old), epsilon = 1e-14)
link <- predict(logistic, with_scores(new), se.fit = TRUE)
full <- glm(low ~ age + ptl + ftv + race + smoke, binomial, old, epsilon = 1e-14)
rest <- function(y) resid(lm(y ~ race + smoke, old))
out$births <- list(
  linear = unname(predict(linear, with_scores(new), interval = "prediction")),
  logistic = unname(plogis(link$fit + outer(link$se.fit, qnorm(c(.5, .025, .975))))),
  full = unname(predict(full, new, type = "response")),
  odds = unname(exp(cbind(coef(full), confint.default(full)))[-1, ]),
  pls_slopes = unname(coef(plsr(rest(old$lwt) ~ rest(as.matrix(old[c("age", "ptl", "ftv")])), ncomp = 2))[, 1, 1]))

# Units of unequal size, by refitting without each.
cars <- read("cars"); unit <- rep(1:12, length.out = 32)
model <- function(rows) coef(lm(mpg ~ disp + hp + wt, cars[rows, ]))
changes <- sapply(1:12, function(one) model(unit != one) - model(TRUE))
covariance <- tcrossprod(changes) * 11 / 12; b <- model(TRUE)[-1]
out$units <- list(se = unname(sqrt(diag(covariance))), wald = drop(b %*% solve(covariance[-1, -1], b)),
  cv_rmse = rmse(plsr(mpg ~ disp + hp + wt, ncomp = 3, data = cars, validation = "CV", segments = split(1:32, unit))))
write_json(out, file.path(here, "prediction.json"), digits = 12, auto_unbox = TRUE)
