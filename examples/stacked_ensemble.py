"""Members of your own choice, stacked with a plain Lightning Trainer.

python examples/stacked_ensemble.py PHOTOS MODEL_FOLDER [EPOCHS]
"""

import sys

import lightning as L

from plantfusion.data import LeafDataModule
from plantfusion.models import SingleExpert, StackedEnsemble, VotingEnsemble, fast_precision


def main(photos, folder, epochs=5):
    L.seed_everything(42)
    data = LeafDataModule(photos, val_fraction=0.25)  # the head learns from half of these
    members = [SingleExpert(data.classes, name) for name in ("resnet18", "mobilenetv2_100")]
    for member in members:
        L.Trainer(max_epochs=int(epochs), devices=1, precision=fast_precision()).fit(member, data)
    stacked = StackedEnsemble(members=members)
    trainer = L.Trainer(max_epochs=1, devices=1)
    trainer.fit(stacked, data)
    for model in (*members, VotingEnsemble(members=members), stacked):
        [scores] = trainer.test(model, data, verbose=False)
        print(f"{type(model).__name__}: {scores['test_accuracy']:.1%}")
    stacked.calibrate(data)
    stacked.save(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
