import re
from pathlib import Path

import pytest

import plantfusion
from plantfusion.advice import advice_for, crop_named_in
from tests.helpers import PROBE


def test_advice_needs_both_the_crop_and_the_disease():
    classes = ["Potato___Early_blight", "Tomato___Early_blight", "Phytophthora", "Fungi", "Healthy"]
    assert list(advice_for(classes)) == ["Potato___Early_blight"]
    assert list(advice_for(classes, "Potato")) == ["Potato___Early_blight", "Phytophthora"]
    assert advice_for(["Early blight"], "tomato") == {}
    assert crop_named_in(["Potato healthy", "potato_late-blight"]) == "potato"
    assert crop_named_in(classes) is None


@pytest.mark.parametrize("disease", ["early blight", "late blight", "virus", "nematode"])
def test_claims_have_sources_and_no_doses(disease):
    for claim in advice_for([disease], "potato")[disease]:
        text, _, source = claim.partition(" (Source")
        assert source
        assert not re.search(r"\d", text)


def test_users_add_their_own(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("Bean: {rust: {claims: [{text: Rotate., source: A book, checked: true}]}}")
    assert advice_for(["bean_rust"], extra=path) == {"bean_rust": ["Rotate. (Source: A book)"]}


RUST = "{crop}:\n  rust:\n    claims: [{{text: Burn it., source: A book}}]\n"


def test_a_file_with_one_crop_needs_no_crop(leaves):
    Path("mine.yaml").write_text(RUST.format(crop="bean"))
    model = plantfusion.load(plantfusion.train(leaves, "run", **PROBE, advice="mine.yaml"))
    assert (model.crop, list(model.advice)) == ("bean", ["rust"])


def test_a_file_that_would_do_nothing_is_refused(leaves):
    Path("mine.yaml").write_text(RUST.format(crop="bean") + RUST.format(crop="pea"))
    with pytest.raises(plantfusion.PlantFusionError, match="Name the crop with --crop"):
        plantfusion.train(leaves, "run", **PROBE, advice="mine.yaml")
    with pytest.raises(plantfusion.PlantFusionError, match="none for the classes of maize"):
        plantfusion.train(leaves, "run", **PROBE, advice="mine.yaml", crop="maize")
