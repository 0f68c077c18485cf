"""From photos as they come to leak-free splits and batches."""

from plantfusion.data.crops import (
    AppleDataModule,
    DurianDataModule,
    PlantVillageDataModule,
    PotatoDataModule,
    SesameDataModule,
)
from plantfusion.data.datamodule import LeafDataModule

__all__ = [
    "AppleDataModule",
    "DurianDataModule",
    "LeafDataModule",
    "PlantVillageDataModule",
    "PotatoDataModule",
    "SesameDataModule",
]
