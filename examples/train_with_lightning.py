"""The paper's soft mixture with a plain Lightning Trainer.

python examples/train_with_lightning.py PHOTOS MODEL_FOLDER [EPOCHS]
"""

import sys

import lightning as L

import plantfusion
from plantfusion.callbacks import EfficiencyProfiler, RefinementRestart
from plantfusion.data import LeafDataModule
from plantfusion.models import SoftMoE, fast_precision


def main(photos, folder, epochs=120):
    L.seed_everything(42)
    data = LeafDataModule(photos)
    model = SoftMoE(classes=data.classes)
    trainer = L.Trainer(
        max_epochs=int(epochs),
        devices=1,
        precision=fast_precision(),
        callbacks=[RefinementRestart(), EfficiencyProfiler(runs=5)],
    )
    trainer.fit(model, data)
    trainer.test(model, data)
    model.calibrate(data)
    model.save(folder)
    print(*plantfusion.load(folder).predict(data.rows("test").path[:3]), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
