import pytest

from tests.rules.bloodbowl.league import League


@pytest.fixture
def league():
    return League()
