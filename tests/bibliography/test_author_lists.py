import csv

import pytest

from litreview.bibliography.author_lists import split_authors


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("", ""),
        ("Okafor, A; Lind, PB", "Okafor, A|Lind, PB"),
        ("Okafor AB, O'Lind P, van der Ng CDEF.", "Okafor, AB|O'Lind, P|van der Ng, CDEF"),
        ("Okafor A, Lind P Jr; Hip and Knee Group.", "Okafor, A|Lind, P, Jr|Hip and Knee Group"),
        ("Okafor A.B., Dos Santos P., Kim J.-S.", "Okafor, A.B.|Dos Santos, P.|Kim, J.-S."),
        ("Okafor A B; Smith JR", "Okafor, A B|Smith, JR"),
        ("LI X, WU Y", "LI, X|WU, Y"),
        ("Okafor, Ada (58975547800); Lind, Per (57190394669)", "Okafor, Ada|Lind, Per"),
        ("Okafor, A., Lind, P. B., & Ng, C.", "Okafor, A.|Lind, P. B.|Ng, C."),
        ("Okafor, Ada and Lind, Per and others", "Okafor, Ada|Lind, Per"),
        ("Okafor, A. and et al", "Okafor, A."),
        ("Okafor, Ada, Lind, Per", "Okafor, Ada|Lind, Per"),
        ("Ada Okafor|Per Lind", "Ada Okafor|Per Lind"),
        ("A. Okafor; P. B. Lind;", "A. Okafor|P. B. Lind"),
        ("A Okafor, PB Lind", "A Okafor|PB Lind"),
        ("Ada Okafor, Per Lind and Li Ng", "Ada Okafor|Per Lind|Li Ng"),
        ("Ada Okafor Jr.; Per Lind", "Okafor, Ada, Jr.|Per Lind"),
        ("van den Berg,null;Lind,Per L.", "van den Berg|Lind, Per L."),
        ("Okafor, A.\nLind, P.", "Okafor, A.|Lind, P."),
        ("M&uuml;ller, J. and Lind, P.", "Müller, J.|Lind, P."),
        ("Ng, Li; Okafor, Ada and Lind, Per", "Ng, Li|Okafor, Ada|Lind, Per"),
        ("Ng, L. and {Salt and Pepper, Inc.}", "Ng, L.|Salt and Pepper, Inc."),
        ("Ng, L. and Food and Drug Administration", "Ng, L.|Food and Drug Administration"),
    ],
)
def test_each_exporters_style(cell, names):
    assert ["|".join(found) for found in split_authors([cell])] == [names]


@pytest.mark.parametrize(
    "name",
    [
        "van der Berg, Jan W.",
        "Thomas III, Herschel F.",
        "Lucas, Jr., Henry C.",
        "Morris, S. M., Jr.",
        "Centers for Disease Control and Prevention",
        "National Heart, Lung, and Blood Institute",
    ],
)
def test_one_name_stays_one(name):
    assert split_authors([name]) == [[name]]


def test_the_column_settles_whether_a_comma_is_between_people():
    cell = "Garcia Marquez, Ana Maria"
    assert split_authors([cell, "Ng, Li; Lind, Per"])[0] == [cell]
    assert split_authors([cell, "Li Ng, Per Lind, Ada Okafor"])[0] == cell.split(", ")


@pytest.mark.parametrize("name", ["cytology_screening", "digital_work", "haematology"])
def test_real_lists_split_as_bibtex_does_but_for_the_few_that_are_not_bibtex(reference, name):
    with (reference / f"duplicates/{name}/records_pre_merged.csv").open(encoding="utf-8") as file:
        cells = [row["author"] for row in csv.DictReader(file) if row["author"].strip()]
    expected = [[name.strip(" ,") for name in cell.split(" and ")] for cell in cells]
    assert sum(a != b for a, b in zip(split_authors(cells), expected, strict=True)) <= 11
