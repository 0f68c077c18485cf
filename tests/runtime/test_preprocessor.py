"""A photo gives the same answer from a file and from memory."""

import io

import numpy as np
import pytest
import torch
from PIL import Image
from torchvision.transforms.functional import pil_to_tensor, to_tensor

import plantfusion
from plantfusion import PlantFusionError

FORMS = {
    "image": Image.open,
    "array": lambda path: np.asarray(Image.open(path)),
    "floats": lambda path: np.asarray(Image.open(path)) / 255,
    "channels first": lambda path: np.asarray(Image.open(path)).transpose(2, 0, 1),
    "RGBA": lambda path: np.asarray(Image.open(path).convert("RGBA")),
    "tensor": lambda path: to_tensor(Image.open(path)).requires_grad_(),
    "byte tensor": lambda path: pil_to_tensor(Image.open(path)),
    "batch": lambda path: to_tensor(Image.open(path))[None],
    "bytes": lambda path: path.read_bytes(),
    "stream": lambda path: io.BytesIO(path.read_bytes()),
}


@pytest.fixture(scope="module")
def model(run):
    return plantfusion.load(run)


@pytest.fixture
def photo(leaves, tmp_path):
    Image.open(leaves / "rust" / "rust_0.jpg").resize((90, 60)).save(tmp_path / "leaf.png")
    return tmp_path / "leaf.png"


@pytest.mark.parametrize("form", FORMS)
def test_every_form_alone_or_in_a_list(model, photo, form):
    [expected] = model.predict(photo)
    for given in (FORMS[form](photo), [FORMS[form](photo)]):
        [found] = plantfusion.predict(model, given)
        assert found.probabilities == expected.probabilities


def test_an_open_image_is_turned_upright_and_left_alone(model, photo):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.open(photo).rotate(90, expand=True).save("sideways.png", exif=exif)
    image = Image.open("sideways.png")
    [found], [expected] = model.predict(image), model.predict(photo)
    assert (found.path, found.probabilities) == ("sideways.png", expected.probabilities)
    assert image.size == (60, 90)


def test_what_is_no_photo_says_why(model, photo):
    given = [torch.randn(3, 8, 8), np.zeros((8, 8, 5)), b"text", photo]
    *bad, good = model.predict(given)
    assert [each.path for each in bad] == ["<photo 1>", "<photo 2>", "<photo 3>"]
    for each, reason in zip(bad, ["not normalised", "(8, 8, 5)", "not a photo"], strict=True):
        assert reason in each.problem
    assert good.label
    for wrong in (3, [None]):
        with pytest.raises(PlantFusionError, match="is not a photo"):
            model.predict(wrong)


def test_embed_gives_a_vector_for_each_photo(model, leaves):
    paths = sorted(leaves.glob("*/*"))
    vectors = model.embed(leaves)
    assert vectors.shape == (60, model.embed([]).shape[1])
    assert model.embed(Image.open(paths[41]))[0] == pytest.approx(vectors[41], abs=1e-4)
    gaps = np.linalg.norm(vectors[:, None] - vectors, axis=2) + 1e9 * np.eye(60)
    assert (gaps.argmin(1) // 20 == np.arange(60) // 20).mean() > 0.7
