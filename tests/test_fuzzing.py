"""Damaged inputs give a result or a LitreviewError, never a traceback.

Each parser is fed seeded mutations of a good file. Set LITREVIEW_FUZZ to the number of them for a
longer run.
"""

import json
import os
import random
import traceback
from pathlib import Path

import pandas as pd
import pytest
import yaml

from litreview.bibliography import import_file
from litreview.bibliography.citation_table import read_citation_table
from litreview.bibliography.formats import read_citations
from litreview.datasets.own.arrays import MatrixReader
from litreview.datasets.own.paths import OwnFiles
from litreview.datasets.own.words import read_words
from litreview.errors import LitreviewError
from litreview.experiments.own_files import ArrayFile, NamedTable
from litreview.records import check_review, load_review
from litreview.report.formats.text import latex_table, to_json
from litreview.report.meta_tables import meta_summary, meta_tables
from litreview.sheets.writing import to_workbook
from litreview.synthesis import meta_analyse

ROUNDS = int(os.environ.get("LITREVIEW_FUZZ", "60"))
PIECES = [
    *"\"',;\t|\n\r {}[]()#%@&*!:=-+.\\/<>~`^$_0\x0b\ufeff\u2028é٣²",
    *(
        "",
        "1e999",
        "1e-200",
        "1e14",
        "-0",
        "nan",
        "9" * 400,
        "Total",
        "null",
        "\\ud800",
        "x" * 5000,
    ),
    *("[]", "{}", "true", "12%", "-999", "12-Jan", "\n- ", "  ", "&a ", "*a", "!!set ", "? "),
]
EFFECTS = "study,yi,vi,dose,arm\n" + "".join(
    f"S{n},0.{n * 7 % 10},0.{n % 3 + 1},{n % 4 + 1},{'ab'[n % 2]}\n" for n in range(7)
)
COUNTS = (
    'study;ai;n1i;ci;n2i\n"A; a";4;123;11;139\nB;6;306;29;303\nC;3;231;11;220\n;13;660;51;662\n'
)
STUDY = (
    "schema_version: 1\nkey: s\ncitation: {title: A title, authors: ['Ng, A.'], year: 2020, "
    "doi: 10.1000/x}\nratings:\n  own:\n    H1: {verdict: agreement, basis: So.}\nnote: >\n  Text\n"
)
SPEC = (
    "schema_version: 1\ntitle: T\ndataset: d\n"
    "data: {kind: items, stimuli: s.csv, responses: r.csv}\n"
    "features:\n  m: {kind: text, model: a/b}\n  r: {kind: residual, of: m, remove: [c]}\n"
    "  c: {kind: confounds}\nprotocol: {folds: 4}\nvariants:\n  v: {measure: {metric: r2}}\n"
    "contrasts:\n  - {kind: middle_vs_last, of: [m], hypothesis: H1}\n"
)


def analysed(table, **options):
    result = meta_analyse(table, draws=20, funnel_minimum=3, **options)
    tables = meta_tables(result, with_fit=True)
    return meta_summary(result), to_json(result.to_dict()), [*map(latex_table, tables)]


def with_table(option):
    def run(path):
        Path("effects.csv").write_text(EFFECTS)
        text = path.read_bytes().decode(errors="replace")
        return analysed("effects.csv", **{option: [text] if option == "where" else text})

    return run


def imported(path):
    return import_file(load_review(), path, dry_run=True)


def words(path):
    return read_words(NamedTable(file=str(path)), "run", OwnFiles(Path()))


def checked(_):
    return check_review()


PARSERS = {
    "effects.tsv": (EFFECTS.replace(",", "\t"), lambda path: analysed(path, checks=["all"])),
    "moderated.csv": (EFFECTS, lambda path: analysed(path, moderators="dose + arm")),
    "counts.csv": (COUNTS, lambda path: analysed(path, measure="RR")),
    "effects.xlsx": (to_workbook({"t": pd.DataFrame({"yi": [1, 2], "vi": 1})}), analysed),
    "formula": ("log(dose) + factor(arm) + I(dose^2)", with_table("moderators")),
    "filter": ("dose >= 2 and arm = a|b", with_table("where")),
    "random": ("arm/study", with_table("random")),
    "a.ris": (
        "TY  - JOUR\nTI  - A\n b\nAU  - Ng, A.\nPY  - 2020\nDO  - 10.1000/x\nER  -\n",
        imported,
    ),
    "a.nbib": (
        "PMID- 1\nTI  - A\n      b\nFAU - Ng, A\nDP  - 2020\nAID - 10.1000/x [doi]\n",
        imported,
    ),
    "a.enw": ("%0 Journal Article\n%T A title\n%A Ng, A.\n%D 2020\n%P 1-2\n", imported),
    "a.bib": (
        '@string{j = "J"}\n@article{k, title={\\"A $x$}, author={Ng, A and B}, journal=j}',
        imported,
    ),
    "a.json": (
        '[{"title": "A", "type": "book", "author": [{"family": "Ng", "given": "A"}], '
        '"issued": {"date-parts": [[2020]]}, "DOI": "10.1000/x"}]',
        read_citations,
    ),
    "screened.ris": (
        'TI  - A\nTY  - JOUR\nKW  - a; b\nN1  - RAYYAN-INCLUSION: {"A"=>"Excluded"} | '
        'RAYYAN-EXCLUSION-REASONS: x\nN1  - LITREVIEW-REASONS: {"A"=>"y"}\n'
        "N1  - ASReview_relevant\nER  -\n",
        read_citations,
    ),
    "b.bib": (
        '@book{p, title={P}, year=2020}\n@inbook{k, title="A~" # {b}, crossref={p}, '
        "keywords={a, {b, c}}, annote={n}}",
        read_citations,
    ),
    "a.ciw": ("FN W\nVR 1.0\nPT J\nAU Ng, A\n   Li, B\nTI A\nPY 2020\nER\n\nEF", read_citations),
    "a.xml": (
        '<xml><records><record><ref-type name="Book">6</ref-type><titles><title><style>A</style>'
        "</title></titles><dates><year>2020</year></dates></record></records></xml>",
        read_citations,
    ),
    "citations.csv": (
        "Title,Authors,Year,Pages,Issue,PMID,DOI,Keywords,Citation,asreview_label\n"
        'A,"Ng AB, Li C Jr; X and Y Group.",2020,1-2,3,1.2E1,10.1000/x,a;b,J. 2020;1(2):3.,1\n'
        'B,"Ng, A. and {Li, B.}",,,,,,,,\n',
        read_citation_table,
    ),
    "stacked.csv": (
        '"TITLE","A"\n"AUTHOR NAMES","Ng A.","Li B."\n"SOURCE","J (2020) 1:2 (3-4)."\n\n'
        '"TITLE","B"\n"DOI","10.1000/x"\n',
        read_citation_table,
    ),
    "citations.xlsx": (
        to_workbook({"t": pd.DataFrame({"Title": ["A"], "PMID": 1})}),
        read_citation_table,
    ),
    "sheet.csv": (
        'key,title,authors,year,pages,status,H1,found,notes\nk,"A, b",Ng; Li,2020,1-2,include,'
        "agreement,[],mine\n",
        imported,
    ),
    "a.TextGrid": (
        'File type = "ooTextFile"\n"TextGrid"\n0 3 <exists> 1\n"IntervalTier" "word" 0 3 2\n'
        'xmin = 0\nxmax = 1.5\ntext = "a"\n1.5 3 "b"\n',
        words,
    ),
    "b.TextGrid": (
        '"Praat chronological TextGrid text file"\n0 3 1\n"IntervalTier" "w" 0 3\n1 0 1 "a"\n',
        words,
    ),
    "words.tsv": ('word\tonset\tduration\n"a\t0\t0.5\nb"\t1\t0.4\nTotal\t\t0.9\n', words),
    "responses.csv": (
        "id,v0,v1\na,0.1,2\nb,0.3,1\nc,0.2,5\n",
        lambda path: MatrixReader(ArrayFile(file=str(path)), OwnFiles(Path())).read(),
    ),
    "studies/s.yaml": (STUDY, checked),
    "studies/review.yaml": (None, checked),
    "studies/candidates.jsonl": (
        '{"schema_version":1,"key":"c","status":"candidate","citation":{"title":"T"}}\n',
        checked,
    ),
    "replications/r/spec.yaml": (SPEC, checked),
    "replications/a/spec.yaml": ("schema_version: 1\ntitle: T\nstudy: s\ntable: t.csv\n", checked),
    ".litreview.journal": ('[["studies/x.yaml", null, "YQ=="]]', checked),
}


def mutated(content, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(content) + 1)
        end = start + rng.choice([0, 0, 1, 1, 3, 10, 60])
        new = rng.choice(PIECES).encode()
        if rng.random() < 0.25:
            new = rng.choice([rng.randbytes(1), content[start:end] * 2])
        content = content[:start] + new + content[end:]
    return content


def reshaped(content, rng):
    """Put a value of another type at some place in a document, which stays well-formed."""
    parent, place = [yaml.safe_load(content)], 0
    root = parent
    while isinstance(node := parent[place], dict | list) and node and rng.random() < 0.85:
        parent, place = node, rng.choice(list(node if isinstance(node, dict) else range(len(node))))
    junk = rng.choice([None, 3, -1.5, True, rng.choice(PIECES), 1e300])
    parent[place] = rng.choice([junk, junk, [junk], {"kind": junk}, [[junk]], [], {}, [node]])
    return json.dumps(root[0], default=str).encode()


@pytest.mark.filterwarnings("ignore::litreview.errors.LitreviewWarning")
@pytest.mark.parametrize("name", PARSERS)
def test_a_damaged_file_gives_a_result_or_a_short_message(blank, name):
    (good, parse), path, rng = PARSERS[name], Path(name), random.Random(name)
    good = good or path.read_bytes()
    good = good.encode() if isinstance(good, str) else good
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(good)
    parse(path)
    crashes = {}
    for _ in range(ROUNDS):
        is_reshaped = path.suffix in (".yaml", ".json", ".jsonl") and rng.random() < 0.5
        content = reshaped(good, rng) if is_reshaped else mutated(good, rng)
        path.write_bytes(content)
        try:
            parse(path)
        except LitreviewError as error:
            assert len(str(error)) < 5000
        except BaseException as error:
            place = traceback.extract_tb(error.__traceback__)
            ours = [frame for frame in place if "litreview" in Path(frame.filename).parts][-1:]
            crashes.setdefault(
                f"{type(error).__name__} at {ours}", (str(error)[:150], content[:400])
            )
    assert not crashes, "\n".join(f"{place}: {found}" for place, found in crashes.items())
