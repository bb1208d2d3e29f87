import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.project")

from headingcase.base.errors import TRACEBACK_VARIABLE  # noqa: E402
from tests.project import Project  # noqa: E402

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=5_000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# A crash must fail its test, in this process and in any that a test starts.
os.environ[TRACEBACK_VARIABLE] = "1"


@pytest.fixture(scope="session", autouse=True)
def cache_apart_from_the_users(tmp_path_factory):
    os.environ["HEADINGCASE_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def project(tmp_path):
    """An empty repository."""
    (tmp_path / "project" / ".git").mkdir(parents=True)
    return Project(tmp_path / "project")
