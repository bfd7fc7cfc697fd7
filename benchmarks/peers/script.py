"""The script that a user would write instead: python script.py DATA.csv OUTCOME OUT.html [DRAWS]

A plain parallel analysis, varimax, both regressions, five figures and a few tables. It has no
intervals, cross-validation, diagnostics or text.
"""

import base64
import io
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import statsmodels.api as sm
from matplotlib.figure import Figure
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale


def chance_eigenvalues(rows, variables, draws):
    rng = np.random.default_rng(0)
    found = []
    for _ in range(draws):
        z = rng.standard_normal((rows, variables))
        z = (z - z.mean(axis=0)) / z.std(axis=0)
        found.append(np.linalg.eigvalsh((z.T @ z if rows > variables else z @ z.T) / rows)[::-1])
    return np.quantile(found, 0.95, axis=0)


def varimax(loadings):
    lengths = np.linalg.norm(loadings, axis=1, keepdims=True)
    unit, turn, last = loadings / lengths, np.eye(loadings.shape[1]), 0
    for _ in range(1000):
        turned = unit @ turn
        left, sizes, right = np.linalg.svd(unit.T @ (turned**3 - turned * (turned**2).mean(axis=0)))
        turn = left @ right
        if sizes.sum() < last * (1 + 1e-5):
            break
        last = sizes.sum()
    return turn


def picture(draw):
    figure, file = Figure(), io.BytesIO()
    draw(figure.subplots())
    figure.savefig(file, format="png")
    return f'<img src="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}">'


def main(data, outcome, out, draws="1000"):
    frame = pd.read_csv(data, engine="pyarrow").select_dtypes("number").dropna()
    y, z = frame.pop(outcome), scale(frame)
    model = PCA().fit(z)
    values = model.explained_variance_
    chance = chance_eigenvalues(*z.shape, int(draws)) if int(draws) else np.ones(len(values))
    kept = max(2, int(np.argmin(values > chance)))
    unrotated = model.components_[:kept].T * np.sqrt(values[:kept])
    turn = varimax(unrotated)
    loadings = pd.DataFrame(unrotated @ turn, frame.columns)
    scores = z @ model.components_[:kept].T / np.sqrt(values[:kept]) @ turn
    predictors = [scores, frame] if len(frame) > frame.shape[1] + 1 else [scores]
    parts = [
        picture(lambda axes: axes.plot(np.column_stack([values, chance])[:30], "o-")),
        picture(lambda axes: axes.imshow(np.corrcoef(z[:, :40].T))),
        picture(lambda axes: axes.barh(loadings.index[:30], loadings[0][:30])),
        picture(lambda axes: axes.scatter(loadings[0], loadings[1])),
        picture(lambda axes: axes.scatter(*scores[:5000, :2].T)),
        frame.iloc[:, :50].describe().T.to_html(),
        loadings.head(50).to_html(),
        *(sm.OLS(y, sm.add_constant(each)).fit().summary().as_html() for each in predictors),
    ]
    Path(out).write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
