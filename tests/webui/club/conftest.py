import pytest


@pytest.fixture
def history(app):
    return app.extensions["companion"].history
