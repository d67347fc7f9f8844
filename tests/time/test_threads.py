import subprocess
import sys

# In a process of its own, since the race needs Babel's cache to be empty.
FIRST_USE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from babel import localedata
from steward.language.time import day_first_for

localedata.locale_identifiers()
sys.setswitchinterval(1e-6)
regions = "GB DE FR PT BR IN AU NL SE PL IT ES MX AR TR NO FI DK IE NZ CH AT BE GR".split()
with ThreadPoolExecutor(8) as threads:
    print(list(threads.map(lambda region: day_first_for("UTC", f"en-{region}"), regions))[0])
"""


def test_countries_can_be_met_on_several_threads_at_once():
    assert subprocess.check_output([sys.executable, "-c", FIRST_USE], text=True) == "True\n"
