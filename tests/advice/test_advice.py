import re

import pytest

from plantfusion.advice import advice_for, crop_named_in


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
