# The works that a methods paragraph can cite, in APA style, by the words that cite them.
Aitchison, 1986:
  work: Aitchison, J. (1986). *The statistical analysis of compositional data*. Chapman & Hall.
Anders & Huber, 2010:
  work: Anders, S., & Huber, W. (2010). Differential expression analysis for sequence count data. *Genome Biology, 11*(10), R106.
  doi: 10.1186/gb-2010-11-10-r106
Anderson et al. (2017):
  work: Anderson, M. J., Walsh, D. C. I., Clarke, K. R., Gorley, R. N., & Guerra-Castro, E. (2017). Some solutions to the multivariate Behrens–Fisher problem for dissimilarity-based analyses. *Australian & New Zealand Journal of Statistics, 59*, 57–79.
  doi: 10.1111/anzs.12176
Anderson, 2001:
  work: Anderson, M. J. (2001). A new method for non-parametric multivariate analysis of variance. *Austral Ecology, 26*(1), 32–46.
  doi: 10.1111/j.1442-9993.2001.01070.pp.x
Anderson, 2006:
  work: Anderson, M. J. (2006). Distance-based tests for homogeneity of multivariate dispersions. *Biometrics, 62*(1), 245–253.
  doi: 10.1111/j.1541-0420.2005.00440.x
Barnes et al., 1989:
  work: Barnes, R. J., Dhanoa, M. S., & Lister, S. J. (1989). Standard normal variate transformation and de-trending of near-infrared diffuse reflectance spectra. *Applied Spectroscopy, 43*(5), 772–777.
  doi: 10.1366/0003702894202201
Bartlett, 1951:
  work: Bartlett, M. S. (1951). The effect of standardization on a χ² approximation in factor analysis. *Biometrika, 38*(3–4), 337–344.
  doi: 10.1093/biomet/38.3-4.337
Bernaards & Jennrich, 2005:
  work: Bernaards, C. A., & Jennrich, R. I. (2005). Gradient projection algorithms and software for arbitrary rotation criteria in factor analysis. *Educational and Psychological Measurement, 65*(5), 676–696.
  doi: 10.1177/0013164404272507
Braeken & van Assen, 2017:
  work: Braeken, J., & van Assen, M. A. L. M. (2017). An empirical Kaiser criterion. *Psychological Methods, 22*(3), 450–466.
  doi: 10.1037/met0000074
Bray & Curtis, 1957:
  work: Bray, J. R., & Curtis, J. T. (1957). An ordination of the upland forest communities of southern Wisconsin. *Ecological Monographs, 27*(4), 325–349.
  doi: 10.2307/1942268
Cattell, 1966:
  work: Cattell, R. B. (1966). The scree test for the number of factors. *Multivariate Behavioral Research, 1*(2), 245–276.
  doi: 10.1207/s15327906mbr0102_10
Cronbach, 1951:
  work: Cronbach, L. J. (1951). Coefficient alpha and the internal structure of tests. *Psychometrika, 16*(3), 297–334.
  doi: 10.1007/BF02310555
Curran, 2016:
  work: Curran, P. G. (2016). Methods for the detection of carelessly invalid responses in survey data. *Journal of Experimental Social Psychology, 66*, 4–19.
  doi: 10.1016/j.jesp.2015.07.006
Dieterle et al., 2006:
  work: Dieterle, F., Ross, A., Schlotterbeck, G., & Senn, H. (2006). Probabilistic quotient normalization as robust method to account for dilution of complex biological mixtures. Application in 1H NMR metabonomics. *Analytical Chemistry, 78*(13), 4281–4290.
  doi: 10.1021/ac051632c
Feldt et al., 1987:
  work: Feldt, L. S., Woodruff, D. J., & Salih, F. A. (1987). Statistical inference for coefficient alpha. *Applied Psychological Measurement, 11*(1), 93–103.
  doi: 10.1177/014662168701100107
Geladi et al., 1985:
  work: Geladi, P., MacDougall, D., & Martens, H. (1985). Linearization and scatter-correction for near-infrared reflectance spectra of meat. *Applied Spectroscopy, 39*(3), 491–500.
  doi: 10.1366/0003702854248656
Gower, 1966:
  work: Gower, J. C. (1966). Some distance properties of latent root and vector methods used in multivariate analysis. *Biometrika, 53*(3–4), 325–338.
  doi: 10.1093/biomet/53.3-4.325
Hendrickson & White, 1964:
  work: 'Hendrickson, A. E., & White, P. O. (1964). Promax: A quick method for rotation to oblique simple structure. *British Journal of Statistical Psychology, 17*(1), 65–70.'
  doi: 10.1111/j.2044-8317.1964.tb00244.x
Hill & Gauch, 1980:
  work: 'Hill, M. O., & Gauch, H. G. (1980). Detrended correspondence analysis: An improved ordination technique. *Vegetatio, 42*, 47–58.'
  doi: 10.1007/BF00048870
Holm, 1979:
  work: Holm, S. (1979). A simple sequentially rejective multiple test procedure. *Scandinavian Journal of Statistics, 6*, 65–70.
Horn, 1965:
  work: Horn, J. L. (1965). A rationale and test for the number of factors in factor analysis. *Psychometrika, 30*(2), 179–185.
  doi: 10.1007/BF02289447
Jackson & Mudholkar, 1979:
  work: Jackson, J. E., & Mudholkar, G. S. (1979). Control procedures for residuals associated with principal component analysis. *Technometrics, 21*(3), 341–349.
  doi: 10.1080/00401706.1979.10489779
Jennrich & Bentler, 2011:
  work: Jennrich, R. I., & Bentler, P. M. (2011). Exploratory bi-factor analysis. *Psychometrika, 76*(4), 537–549.
  doi: 10.1007/s11336-011-9218-4
Jolliffe, 2002:
  work: Jolliffe, I. T. (2002). *Principal component analysis* (2nd ed.). Springer.
  doi: 10.1007/b98835
Kaiser, 1958:
  work: Kaiser, H. F. (1958). The varimax criterion for analytic rotation in factor analysis. *Psychometrika, 23*(3), 187–200.
  doi: 10.1007/BF02289233
Kaiser, 1960:
  work: Kaiser, H. F. (1960). The application of electronic computers to factor analysis. *Educational and Psychological Measurement, 20*(1), 141–151.
  doi: 10.1177/001316446002000116
Kaiser, 1974:
  work: Kaiser, H. F. (1974). An index of factorial simplicity. *Psychometrika, 39*(1), 31–36.
  doi: 10.1007/BF02291575
Kruskal, 1964:
  work: 'Kruskal, J. B. (1964). Nonmetric multidimensional scaling: A numerical method. *Psychometrika, 29*(2), 115–129.'
  doi: 10.1007/BF02289694
Legendre & Gallagher, 2001:
  work: Legendre, P., & Gallagher, E. D. (2001). Ecologically meaningful transformations for ordination of species data. *Oecologia, 129*, 271–280.
  doi: 10.1007/s004420100716
Legendre & Legendre, 2012:
  work: Legendre, P., & Legendre, L. (2012). *Numerical ecology* (3rd English ed.). Elsevier.
Legendre et al., 2011:
  work: Legendre, P., Oksanen, J., & ter Braak, C. J. F. (2011). Testing the significance of canonical axes in redundancy analysis. *Methods in Ecology and Evolution, 2*(3), 269–277.
  doi: 10.1111/j.2041-210X.2010.00078.x
Lorenzo-Seva & ten Berge, 2006:
  work: Lorenzo-Seva, U., & ten Berge, J. M. F. (2006). Tucker’s congruence coefficient as a meaningful index of factor similarity. *Methodology, 2*(2), 57–64.
  doi: 10.1027/1614-2241.2.2.57
McArdle & Anderson, 2001:
  work: 'McArdle, B. H., & Anderson, M. J. (2001). Fitting multivariate models to community data: A comment on distance-based redundancy analysis. *Ecology, 82*(1), 290–297.'
  doi: 10.1890/0012-9658(2001)082[0290:FMMTCD]2.0.CO;2
Olsson, 1979:
  work: Olsson, U. (1979). Maximum likelihood estimation of the polychoric correlation coefficient. *Psychometrika, 44*(4), 443–460.
  doi: 10.1007/BF02296207
Peres-Neto et al., 2006:
  work: 'Peres-Neto, P., Legendre, P., Dray, S., & Borcard, D. (2006). Variation partitioning of species data matrices: Estimation and comparison of fractions. *Ecology, 87*(10), 2614–2625.'
  doi: 10.1890/0012-9658(2006)87[2614:VPOSDM]2.0.CO;2
Rousseeuw & Van Driessen, 1999:
  work: Rousseeuw, P. J., & Van Driessen, K. (1999). A fast algorithm for the minimum covariance determinant estimator. *Technometrics, 41*(3), 212–223.
  doi: 10.1080/00401706.1999.10485670
Rousseeuw, 1987:
  work: 'Rousseeuw, P. J. (1987). Silhouettes: A graphical aid to the interpretation and validation of cluster analysis. *Journal of Computational and Applied Mathematics, 20*, 53–65.'
  doi: 10.1016/0377-0427(87)90125-7
Savitzky & Golay, 1964:
  work: Savitzky, A., & Golay, M. J. E. (1964). Smoothing and differentiation of data by simplified least squares procedures. *Analytical Chemistry, 36*(8), 1627–1639.
  doi: 10.1021/ac60214a047
Stier et al., 2013:
  work: Stier, A. C., Geange, S. W., Hanson, K. M., & Bolker, B. M. (2013). Predator density and timing of arrival affect reef fish community assembly. *Ecology, 94*(5), 1057–1068.
  doi: 10.1890/11-1983.1
ter Braak & te Beest, 2022:
  work: 'ter Braak, C. J. F., & te Beest, D. E. (2022). Testing environmental effects on taxonomic composition with canonical correspondence analysis: Alternative permutation tests are not equal. *Environmental and Ecological Statistics, 29*(4), 849–868.'
  doi: 10.1007/s10651-022-00545-4
ter Braak, 1986:
  work: 'ter Braak, C. J. F. (1986). Canonical correspondence analysis: A new eigenvector technique for multivariate direct gradient analysis. *Ecology, 67*(5), 1167–1179.'
  doi: 10.2307/1938672
Velicer, 1976:
  work: Velicer, W. F. (1976). Determining the number of components from the matrix of partial correlations. *Psychometrika, 41*(3), 321–327.
  doi: 10.1007/BF02293557
