"""What two records are to each other: an example of each rule, and of each trap."""

import pytest

from litreview.records import Citation
from litreview.records.duplicates import Fingerprint, find_matches, is_same_paper

TITLE = "Microvascular effects of aspirin in adults with haemolytic anaemia"
PAPER = {
    "title": TITLE,
    "authors": ["Okafor, Ada", "Muñoz, Luis", "van der Berg, Jan"],
    "year": 2019,
    "venue": "Journal of Clinical Nephrology",
    "volume": "14",
    "issue": "3",
    "pages": "1276-1287",
}
UNPLACED = {"volume": None, "issue": None, "pages": None}
BARE = UNPLACED | {"venue": None}
DOI = {"doi": "10.5555/a"}
MEETING = "Journal of Clinical Nephrology.Conference: 44th Congress of the Renal Society"
ABSTRACT = {"issue": "Suppl 1", "pages": "S12"}
EDITORIAL = {"title": "Editorial", "pages": "1-2"}
COCHRANE = UNPLACED | {"venue": "Cochrane Database of Systematic Reviews", "pages": "CD001234"}
PROCEEDINGS = UNPLACED | {"venue": "International Conference on Renal Systems"}
SUMMARY = "We gave aspirin or a placebo to 200 adults, and measured the flow in small vessels. " * 3
OTHER_SUMMARY = "This year's column looks back on what journals wrote about kidney disease. " * 3


def relation(first, second):
    citations = [Citation(**PAPER | changes) for changes in (first, second)]
    forwards, backwards = (
        [match.relation for match in find_matches(order)] for order in (citations, citations[::-1])
    )
    assert forwards == backwards
    return forwards[0] if forwards else None


def cases(examples):
    return pytest.mark.parametrize(("first", "second"), examples.values(), ids=list(examples))


@pytest.mark.parametrize(
    "title",
    [
        TITLE.upper() + ".",
        TITLE.replace("haemolytic anaemia", "hemolytic anemia"),
        TITLE.replace("Microvascular", "Micro-vascular"),
        TITLE.replace("effects", "efects"),
        f"The {TITLE}",
        f"{TITLE}. [Review] [33 refs]",
        f"[{TITLE}]. [Spanish]",
        f"{TITLE} (Structured abstract)",
        f"{TITLE}.[Erratum appears in J Clin Nephrol. 2019;14(9):2205 Note: Lee, B [added]]",
        f"RETRACTED: {TITLE}",
    ],
)
def test_a_title_written_another_way_needs_only_its_authors_and_year(title):
    assert relation({}, BARE | {"title": title}) == "duplicate"


@pytest.mark.parametrize(
    "title",
    [
        f"{TITLE}: a randomised trial",
        f"{TITLE} [Erratum]",
        f"{TITLE} [letter]",
        f"Medical progress {TITLE}",
        TITLE.replace("aspirin", "asperin"),
        TITLE.replace("aspirin", "β aspirin"),
        "Efectos microvasculares de la aspirina en la anemia hemolítica",
    ],
)
def test_a_title_that_differs_more_needs_the_same_pages(title):
    assert relation({}, {"title": title}) == "duplicate"
    assert relation({}, BARE | {"title": title}) != "duplicate"


@pytest.mark.parametrize(
    "authors",
    [
        ["Okafor A", "Munoz L", "Berg JVD"],
        ["Ada, Okafor", "Mu?oz, L."],
        ["Muñoz, L.", "Okafor, A.", "Berg, J."],
        ["Okafor, A.", "et al."],
        ["Group, Aspirin Study"],
        ["Anonymous"],
        [],
    ],
)
def test_authors_written_another_way(authors):
    assert relation({}, {"authors": authors}) == "duplicate"


@pytest.mark.parametrize(
    "pages", ["1276-87", "1276", "pp. 1276 – 1287", "1275-1287", "t-87", "12-Jan", "N.PAG", None]
)
def test_pages_written_another_way(pages):
    assert relation({}, {"pages": pages}) == "duplicate"


@pytest.mark.parametrize(
    "venue",
    [
        "J Clin Nephrol",
        "J. Clin. Nephrol.",
        "JCN",
        "The Journal of clinical nephrology : official journal of the Renal Society",
        "Journal of Clinical Nephrology [Electronic Resource]",
        "Revista de Nefrologia = Journal of Clinical Nephrology",
    ],
)
def test_a_record_ahead_of_print_in_a_journal_written_another_way(venue):
    assert relation({}, UNPLACED | {"venue": venue, "year": 2018}) == "duplicate"


@cases(
    {
        "a PMID": ({"pmid": "1"}, BARE | {"pmid": "1", "title": "Another name"}),
        "a DOI from ahead of print": (DOI, {"doi": "10.5555/A.", "year": 2016, "pages": "1-12"}),
        "a DOI and a subtitle": (BARE | DOI, BARE | DOI | {"title": f"{TITLE}: a trial"}),
        "an article's DOI and a title since changed": (
            DOI,
            BARE | DOI | {"title": TITLE.replace("adults", "people")},
        ),
        "a DOI and an abstract": (
            BARE | DOI | {"abstract": SUMMARY},
            BARE | DOI | {"abstract": SUMMARY, "title": "Another name"},
        ),
        "the year online": ({}, {"year": 2018}),
        "no year": ({}, {"year": None}),
        "provisional pages": ({}, UNPLACED | {"pages": "1-12"}),
        "a volume filed as the issue": ({}, {"volume": None, "issue": "14", "pages": "3"}),
        "an article's number": ({"pages": "1-6"}, {"pages": "e12724"}),
        "a lost page letter": ({"pages": "c37-c42"}, {"pages": "37-42"}),
        "a mistaken issue": ({}, {"issue": "4"}),
        "a renamed journal": ({}, {"venue": "Kidney Practice"}),
        "no author at all": (BARE | {"authors": []}, BARE | {"authors": []}),
        "one editorial": (EDITORIAL, EDITORIAL),
        "one unsigned editorial": (EDITORIAL | {"authors": []}, EDITORIAL | {"authors": []}),
        "a short title": ({"title": "Aspirin"}, {"title": "Aspirin.", "issue": None}),
        "one abstract": (ABSTRACT, UNPLACED | {"venue": MEETING}),
        "one erratum": (
            {"title": f"Erratum: {TITLE}", "pages": "616"},
            {"title": f"{TITLE} (vol 14, pg 1276, 2019)", "pages": "616-616"},
        ),
        "one Cochrane version": (COCHRANE | {"issue": "3"}, COCHRANE | {"volume": "3"}),
        "proceedings printed late": (
            PROCEEDINGS | {"pages": "1-12"},
            UNPLACED | {"venue": "ICRS: Kidneys Everywhere", "year": 2020},
        ),
    }
)
def test_duplicates(first, second):
    assert relation(first, second) == "duplicate"


@cases(
    {
        "abstract and article": ({}, ABSTRACT),
        "abstract with no pages": ({}, {"venue": MEETING, "pages": None}),
        "abstract in a note": ({}, BARE | {"title": f"{TITLE} [abstract]"}),
        "abstract by its type": ({}, BARE | {"type": "conference"}),
        "abstract S12 and article 12": (ABSTRACT, {"issue": "1", "pages": "12-19"}),
        "abstract and article ahead of print": (ABSTRACT, UNPLACED),
        "one page and ahead of print": ({"pages": "1875-1875"}, UNPLACED),
        "two meetings": (ABSTRACT, PROCEEDINGS),
        "thesis": ({"type": "article"}, BARE | {"type": "thesis"}),
        "sister journal": ({"venue": "Lancet"}, UNPLACED | {"venue": "Lancet Oncology"}),
        "unlabelled erratum": ({}, {"issue": "9", "pages": "2205"}),
        "parts": ({"title": f"{TITLE}. Part I"}, {"title": f"{TITLE}. Part II"}),
        "a part and the whole": (BARE | DOI, BARE | DOI | {"title": f"{TITLE}: part 2"}),
        "protocol": ({}, {"title": f"{TITLE}: study protocol"}),
        "yearly reports": ({}, {"year": 2020, "volume": "15"}),
        "yearly reports with no volume": (UNPLACED, UNPLACED | {"year": 2020}),
        "yearly reports, one with no volume": (
            {"title": f"Annual report on {TITLE}"},
            UNPLACED | {"title": f"Annual report on {TITLE}", "year": 2018},
        ),
        "years in the title": (
            BARE | {"title": f"{TITLE}, 2017"},
            BARE | {"title": f"{TITLE}, 2018"},
        ),
        "Cochrane updates by year": (COCHRANE, COCHRANE | {"year": 2020}),
        "Cochrane updates by issue": (COCHRANE | {"issue": "1"}, COCHRANE | {"volume": "11"}),
        "Cochrane updates by DOI": (
            COCHRANE | {"doi": "10.1002/14651858.CD001234.pub2"},
            COCHRANE | {"doi": "10.1002/14651858.CD001234.pub3"},
        ),
        "editorials of two issues": (EDITORIAL, EDITORIAL | {"issue": "4"}),
        "editorials of two months": (EDITORIAL | {"issue": "May"}, EDITORIAL | {"issue": "June"}),
        "editorials of unknown issues": (EDITORIAL, EDITORIAL | {"issue": None}),
        "a column in two issues": ({"pages": "iii-vi"}, {"pages": "iii-vi", "issue": "4"}),
        "a column with no volume": ({}, {"volume": None, "issue": "7", "pages": "467-509"}),
        "a column with two abstracts": (
            UNPLACED | {"abstract": SUMMARY},
            UNPLACED | {"abstract": OTHER_SUMMARY},
        ),
        "the same pages of two issues": (
            {"pages": "54-59"},
            {"pages": "54-59", "issue": "4", "title": TITLE.replace("aspirin", "heparin")},
        ),
        "letters under one DOI": (DOI, DOI | {"authors": ["Silva, Ana"]}),
        "abstracts under one DOI and on one page": (
            DOI | ABSTRACT,
            DOI | ABSTRACT | {"title": TITLE.replace("adults", "children")},
        ),
        **{
            f"abstracts on page {page}": (
                {"pages": page},
                {"pages": page, "title": TITLE.replace("adults", "children")},
            )
            for page in ("1072A", "e1023")
        },
        "a word added on one page": (
            DOI | ABSTRACT,
            DOI | ABSTRACT | {"title": TITLE.replace("with", "with non")},
        ),
        "a supplement's whole range": (
            DOI | {"pages": "499-711"},
            DOI | {"pages": "499-711", "title": TITLE.replace("adults", "children")},
        ),
        "one letter under one DOI": (
            DOI | ABSTRACT | {"title": f"Nitrate and {TITLE}"},
            DOI | ABSTRACT | {"title": f"Nitrite and {TITLE}", "pages": "S88"},
        ),
        "hepatitis A": (
            BARE | {"title": f"{TITLE} and hepatitis A and B"},
            BARE | {"title": f"{TITLE} and hepatitis B"},
        ),
        "two PMIDs": ({"pmid": "1"}, {"pmid": "2"}),
        "titles with no letters": (BARE | {"title": "?"}, BARE | {"title": "..."}),
    }
)
def test_traps(first, second):
    assert relation(first, second) in ("doubtful", None)


@pytest.mark.parametrize(
    "title",
    [
        f"Erratum: {TITLE}",
        f"Correction to: {TITLE}",
        f"{TITLE} (vol 14, pg 1276, 2019)",
        f"{TITLE} (Journal of Clinical Nephrology (2019) 14 (1276-1287))",
        f'"{TITLE}": Correction to Okafor et al. (2019).',
        f"Retraction notice to {TITLE}",
        f'Comment on "{TITLE}"',
        f"Re: {TITLE}",
        f"{TITLE} - Reply",
        f"{TITLE}: the authors reply",
    ],
)
def test_a_notice_is_never_its_paper(title):
    assert relation(DOI, DOI | {"title": title}) == "doubtful"


@cases(
    {
        "other pages": ({}, {"pages": "1287-1298"}),
        "another DOI": (DOI, {"doi": "10.5555/b"}),
        "other authors": ({}, {"authors": ["Silva, Ana"]}),
        "a word": (BARE, BARE | {"title": TITLE.replace("Micro", "Macro")}),
        "an author and nothing else": (BARE, BARE | {"authors": []}),
    }
)
def test_a_person_sees_the_pairs_that_are_one_mistake_apart(first, second):
    assert relation(first, second) == "doubtful"


@cases(
    {
        "printed twice": ({}, {"venue": "Blood", "volume": "112", "pages": "956"}),
        "numbered": (BARE | {"title": f"{TITLE}, 2017"}, BARE | {"title": f"{TITLE}, 2018"}),
        "editorials with no place": (BARE | {"title": "Editorial"}, BARE | {"title": "Editorial"}),
        "editorials": (EDITORIAL, EDITORIAL | {"issue": "4"}),
        "a supplement": (DOI | ABSTRACT, DOI | {"title": "Sleep in shift workers", "pages": "S40"}),
    }
)
def test_a_person_is_spared_the_pairs_that_plainly_differ(first, second):
    assert relation(first, second) is None


@cases(
    {
        "title": (DOI, BARE | {"doi": "10.1101/2018.01.01.5", "year": 2018}),
        "identifier": (
            DOI | {"arxiv": "1801.00010"},
            BARE | {"arxiv": "1801.00010v2", "title": "An early title"},
        ),
    }
)
def test_versions(first, second):
    assert relation(first, second) == "version"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (BARE | {"year": 2021}, True),
        (BARE | {"title": f"{TITLE}: a trial"}, True),
        (BARE | {"title": f"{TITLE}: part 2"}, False),
        ({"volume": "15"}, False),
    ],
)
def test_included_studies_are_held_to_a_looser_rule(changes, expected):
    one, other = (Fingerprint(Citation(**PAPER | own)) for own in ({}, changes))
    assert is_same_paper(one, other) is expected
