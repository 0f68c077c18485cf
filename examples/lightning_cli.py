"""The paper's model on the field potatoes, under LightningCLI.

pip install "jsonargparse[signatures]<5"
python examples/lightning_cli.py fit --config examples/lightning_cli.yaml

`fit --help` lists every setting, and any can be given as an option: `--model.lr 3e-4`.
"""

from lightning.pytorch.cli import LightningCLI

from plantfusion.data import PotatoDataModule
from plantfusion.models import SoftMoE

if __name__ == "__main__":
    LightningCLI(SoftMoE, PotatoDataModule)
