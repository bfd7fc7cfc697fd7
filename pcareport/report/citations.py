"""The works that a methods paragraph can cite, in APA style."""

from collections.abc import Mapping

from pcareport.report.markup import mark

_WORKS = {
    "Aitchison, 1986": (
        "Aitchison, J. (1986). *The statistical analysis of compositional data*. Chapman & Hall."
    ),
    "Anders & Huber, 2010": (
        "Anders, S., & Huber, W. (2010). Differential expression analysis for sequence count data. *Genome "
        "Biology, 11*, R106."
    ),
    "Anderson, 2001": (
        "Anderson, M. J. (2001). A new method for non-parametric multivariate analysis of variance. *Austral "
        "Ecology, 26*, 32–46."
    ),
    "Anderson, 2006": (
        "Anderson, M. J. (2006). Distance-based tests for homogeneity of multivariate dispersions. "
        "*Biometrics, 62*, 245–253."
    ),
    "Anderson et al. (2017)": (
        "Anderson, M. J., Walsh, D. C. I., Clarke, K. R., Gorley, R. N., & Guerra-Castro, E. (2017). Some "
        "solutions to the multivariate Behrens–Fisher problem for dissimilarity-based analyses. *Australian "
        "& New Zealand Journal of Statistics, 59*, 57–79."
    ),
    "Barnes et al., 1989": (
        "Barnes, R. J., Dhanoa, M. S., & Lister, S. J. (1989). Standard normal variate transformation and "
        "de-trending of near-infrared diffuse reflectance spectra. *Applied Spectroscopy, 43*, 772–777."
    ),
    "Bartlett, 1951": (
        "Bartlett, M. S. (1951). The effect of standardization on a χ² approximation in factor analysis. "
        "*Biometrika, 38*, 337–344."
    ),
    "Bernaards & Jennrich, 2005": (
        "Bernaards, C. A., & Jennrich, R. I. (2005). Gradient projection algorithms and software for "
        "arbitrary rotation criteria in factor analysis. *Educational and Psychological Measurement, 65*, "
        "676–696."
    ),
    "Braeken & van Assen, 2017": (
        "Braeken, J., & van Assen, M. A. L. M. (2017). An empirical Kaiser criterion. *Psychological "
        "Methods, 22*, 450–466."
    ),
    "Bray & Curtis, 1957": (
        "Bray, J. R., & Curtis, J. T. (1957). An ordination of the upland forest communities of southern "
        "Wisconsin. *Ecological Monographs, 27*, 325–349."
    ),
    "Cattell, 1966": (
        "Cattell, R. B. (1966). The scree test for the number of factors. *Multivariate Behavioral "
        "Research, 1*, 245–276."
    ),
    "Cronbach, 1951": (
        "Cronbach, L. J. (1951). Coefficient alpha and the internal structure of tests. *Psychometrika, "
        "16*, 297–334."
    ),
    "Curran, 2016": (
        "Curran, P. G. (2016). Methods for the detection of carelessly invalid responses in survey data. "
        "*Journal of Experimental Social Psychology, 66*, 4–19."
    ),
    "Dieterle et al., 2006": (
        "Dieterle, F., Ross, A., Schlotterbeck, G., & Senn, H. (2006). Probabilistic quotient normalization "
        "as robust method to account for dilution of complex biological mixtures. Application in 1H NMR "
        "metabonomics. *Analytical Chemistry, 78*, 4281–4290."
    ),
    "Feldt et al., 1987": (
        "Feldt, L. S., Woodruff, D. J., & Salih, F. A. (1987). Statistical inference for coefficient alpha. "
        "*Applied Psychological Measurement, 11*, 93–103."
    ),
    "Geladi et al., 1985": (
        "Geladi, P., MacDougall, D., & Martens, H. (1985). Linearization and scatter-correction for "
        "near-infrared reflectance spectra of meat. *Applied Spectroscopy, 39*, 491–500."
    ),
    "Hendrickson & White, 1964": (
        "Hendrickson, A. E., & White, P. O. (1964). Promax: A quick method for rotation to oblique simple "
        "structure. *British Journal of Statistical Psychology, 17*, 65–70."
    ),
    "Holm, 1979": (
        "Holm, S. (1979). A simple sequentially rejective multiple test procedure. *Scandinavian Journal of "
        "Statistics, 6*, 65–70."
    ),
    "Horn, 1965": (
        "Horn, J. L. (1965). A rationale and test for the number of factors in factor analysis. "
        "*Psychometrika, 30*, 179–185."
    ),
    "Jackson & Mudholkar, 1979": (
        "Jackson, J. E., & Mudholkar, G. S. (1979). Control procedures for residuals associated with "
        "principal component analysis. *Technometrics, 21*, 341–349."
    ),
    "Jennrich & Bentler, 2011": (
        "Jennrich, R. I., & Bentler, P. M. (2011). Exploratory bi-factor analysis. *Psychometrika, 76*, "
        "537–549."
    ),
    "Jolliffe, 2002": ("Jolliffe, I. T. (2002). *Principal component analysis* (2nd ed.). Springer."),
    "Kaiser, 1958": (
        "Kaiser, H. F. (1958). The varimax criterion for analytic rotation in factor analysis. "
        "*Psychometrika, 23*, 187–200."
    ),
    "Kaiser, 1960": (
        "Kaiser, H. F. (1960). The application of electronic computers to factor analysis. *Educational and "
        "Psychological Measurement, 20*, 141–151."
    ),
    "Kaiser, 1974": ("Kaiser, H. F. (1974). An index of factorial simplicity. *Psychometrika, 39*, 31–36."),
    "Legendre & Gallagher, 2001": (
        "Legendre, P., & Gallagher, E. D. (2001). Ecologically meaningful transformations for ordination of "
        "species data. *Oecologia, 129*, 271–280."
    ),
    "Legendre et al., 2011": (
        "Legendre, P., Oksanen, J., & ter Braak, C. J. F. (2011). Testing the significance of canonical axes "
        "in redundancy analysis. *Methods in Ecology and Evolution, 2*, 269–277."
    ),
    "Lorenzo-Seva & ten Berge, 2006": (
        "Lorenzo-Seva, U., & ten Berge, J. M. F. (2006). Tucker’s congruence coefficient as a meaningful "
        "index of factor similarity. *Methodology, 2*, 57–64."
    ),
    "McArdle & Anderson, 2001": (
        "McArdle, B. H., & Anderson, M. J. (2001). Fitting multivariate models to community data: A comment "
        "on distance-based redundancy analysis. *Ecology, 82*, 290–297."
    ),
    "Olsson, 1979": (
        "Olsson, U. (1979). Maximum likelihood estimation of the polychoric correlation coefficient. "
        "*Psychometrika, 44*, 443–460."
    ),
    "Peres-Neto et al., 2006": (
        "Peres-Neto, P., Legendre, P., Dray, S., & Borcard, D. (2006). Variation partitioning of species "
        "data matrices: Estimation and comparison of fractions. *Ecology, 87*, 2614–2625."
    ),
    "Rousseeuw, 1987": (
        "Rousseeuw, P. J. (1987). Silhouettes: A graphical aid to the interpretation and validation of "
        "cluster analysis. *Journal of Computational and Applied Mathematics, 20*, 53–65."
    ),
    "Rousseeuw & Van Driessen, 1999": (
        "Rousseeuw, P. J., & Van Driessen, K. (1999). A fast algorithm for the minimum covariance "
        "determinant estimator. *Technometrics, 41*, 212–223."
    ),
    "Savitzky & Golay, 1964": (
        "Savitzky, A., & Golay, M. J. E. (1964). Smoothing and differentiation of data by simplified least "
        "squares procedures. *Analytical Chemistry, 36*, 1627–1639."
    ),
    "Stier et al., 2013": (
        "Stier, A. C., Geange, S. W., Hanson, K. M., & Bolker, B. M. (2013). Predator density and timing of "
        "arrival affect reef fish community assembly. *Ecology, 94*, 1057–1068."
    ),
    "ter Braak & te Beest, 2022": (
        "ter Braak, C. J. F., & te Beest, D. E. (2022). Testing environmental effects on taxonomic "
        "composition with canonical correspondence analysis: Alternative permutation tests are not equal. "
        "*Environmental and Ecological Statistics, 29*, 849–868."
    ),
    "Velicer, 1976": (
        "Velicer, W. F. (1976). Determining the number of components from the matrix of partial "
        "correlations. *Psychometrika, 41*, 321–327."
    ),
}


def cited_works(text: str, more: Mapping[str, str]) -> tuple[str, ...]:
    """The full references of what the text cites, in alphabetical order."""
    works = (work for citation, work in {**_WORKS, **more}.items() if citation in text)
    return tuple(map(mark, sorted(works, key=str.casefold)))
