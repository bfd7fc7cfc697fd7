assumptions:
  title: Eignung der Daten
  kmo: Das Kaiser-Meyer-Olkin-Maß der Stichprobeneignung beträgt {kmo:r} und ist damit {grade:term.grade}.
  low_msa: Für {names:names} liegt das entsprechende Einzelmaß (MSA) unter {limit:r}.
  correlated: Der Bartlett-Test auf Sphärizität zeigt, dass die <variables> korreliert sind, χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  uncorrelated: Der Bartlett-Test auf Sphärizität belegt nicht, dass die <variables> überhaupt korreliert sind, χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  bartlett: Der Bartlett-Test auf Sphärizität ergibt χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
  overturned: Ebenso starke Korrelationen traten jedoch in {bartlett_simulations} Zufallsdatensätzen mit unabhängigen <variables:dat> zu oft auf (*p*~{bartlett_simulated_p:p}); der Test belegt daher nicht, dass die <variables> korreliert sind.
  of_pearson: Geprüft wurden die Pearson-Korrelationen, da der Test für polychorische nicht gilt.
  of_observed: Für diesen Test wurden fehlende Werte durch Mittelwerte ersetzt; der effektive Stichprobenumfang betrug {rows}.
  determinant: Die Determinante der analysierten Korrelationsmatrix beträgt {determinant:general}.
  normal: Die Tests nach Mardia zeigen keine Abweichung von der multivariaten Normalverteilung (Schiefe {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; Kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}).
  not_normal: Den Tests nach Mardia zufolge sind die Daten nicht multivariat normalverteilt (Schiefe {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; Kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}). {kept_count:/Die Komponente selbst setzt/Die Komponenten selbst setzen} das nicht voraus.
  approximate: Der Bartlett-Test gilt dann allerdings nur näherungsweise.
  barely_normal: Teilt man das Signifikanzniveau auf beide auf, zeigen die Tests nach Mardia keine signifikante Abweichung von der multivariaten Normalverteilung (Schiefe {mardia_skewness:number}, *p*~{mardia_skewness_p:p}; Kurtosis {mardia_kurtosis:number}, *p*~{mardia_kurtosis_p:p}).
  normality_unweighted: Die Gewichte gehen in die Tests nach Mardia nicht ein.
  normality_sampled: Die Tests nach Mardia beruhen auf {mardia_rows} <rows:dat> mit vollständigen Daten.
  linear: In {linearity_pairs} geprüften {linearity_pairs:/Paar/Paaren} von <variables:dat> fand sich kein deutlich gekrümmter Zusammenhang.
  curved: Von {linearity_pairs} geprüften {linearity_pairs:/Paar/Paaren} von <variables:dat> {curved_pairs:/zeigt/zeigen} {curved_pairs} einen deutlich gekrümmten Zusammenhang ([@linearity]). Hauptkomponenten erfassen davon nur den linearen Anteil.
grade:
  excellent: sehr gut
  good: gut
  fair: befriedigend
  modest: mäßig
  poor: schwach
  unacceptable: niedriger als das übliche Minimum von {=0.50}
methods:
  kmo_alone: Das Kaiser-Meyer-Olkin-Maß (Kaiser, 1974) betrug {kmo:r}.
  bartlett_alone: Der Test auf Sphärizität (Bartlett, 1951) ergab χ²({bartlett_df:exact})~=~{bartlett_chi2:number}, *p*~{bartlett_p:p}.
corrected:
  bartlett: der Bartlett-Test bei polychorischen Korrelationen, bei fehlenden Werten oder nach einer Transformation ganzer Zeilen
  mardia: die Tests nach Mardia bei Gewichten, bei Kategorien oder nach einer Transformation ganzer Zeilen
  linearity: die Suche nach Krümmungen bei zweiwertigen Variablen, Rängen imputierter Werte oder Zeilenanteilen
  group_tests: die F-Tests der Gruppen bei Gewichten
  cluster_verdict: das Urteil über Cluster bei Items mit wenigen Kategorien, Rängen imputierter Werte oder Zeilenanteilen
