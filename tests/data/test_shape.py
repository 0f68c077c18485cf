import numpy as np
import pytest
from PIL import Image

from plantfusion.data.augmentation import build_augmentation
from plantfusion.data.shape import fitted_size
from plantfusion.recipes import Augmentation
from plantfusion.runtime.photos import Landscape
from plantfusion.runtime.preprocessor import Preprocessor


@pytest.mark.parametrize(
    ("shapes", "size"),
    [
        ([(50, 50), (50, 52)], (224, 224)),
        ([(40, 30), (30, 40), (50, 50)], (192, 256)),
        ([(30, 60)], (160, 288)),
        ([(50, 50), (50, 50), (500, 10)], (224, 224)),
    ],
)
def test_the_size_follows_the_typical_photo(shapes, size):
    for at, shape in enumerate(shapes):
        Image.new("RGB", shape).save(f"{at}.png")
    assert fitted_size([*(f"{at}.png" for at in range(len(shapes))), "gone.png"], 224) == size


def test_only_a_landscape_turns_a_tall_photo():
    tall = np.random.default_rng(0).integers(256, size=(8, 4, 3), dtype=np.uint8)
    photo = Image.fromarray(tall)
    assert (Preprocessor(Landscape(4, 8))(photo) == np.rot90(tall)).all()
    assert (Preprocessor((4, 8))(photo) == np.array(photo.resize((8, 4)))).all()


def test_augmentation_keeps_a_wide_photos_size_and_sharpness():
    noise = np.random.default_rng(0).integers(64, 192, size=(96, 192, 3), dtype=np.uint8)

    def contrast(**settings):
        augment = build_augmentation(
            Augmentation(zoom=0.7, quarter_turns=True, **settings), (96, 192)
        )
        augment.set_random_seed(0)
        return np.stack([augment(image=noise)["image"] for _ in range(20)]).std()

    assert contrast(interpolation="linear") < 0.75 * noise.std() < 0.8 * noise.std() < contrast()
