import json

import jsonschema
import pytest
import yaml

from litreview.errors import LitreviewError
from litreview.records import check_review, find_review, load_review
from litreview.records.json_schemas import json_schemas

STUDY = """\
schema_version: 1
key: new
citation:
  title: A title
  arxiv: 2409.05770
datasets: [narratives]
ratings:
  own:
    H1: agreement
"""


def faults_of(folder, text):
    (folder / "studies/new.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return check_review(folder)


@pytest.mark.parametrize(
    "text",
    [
        STUDY,
        "\ufeff" + STUDY.replace("\n", "\r\n"),
        "---\n" + STUDY + "note:\nthemes: ~\n...\n",
        STUDY.replace("agreement", "Agreement").replace("[narratives]", "Narratives"),
        STUDY.replace("2409.05770", "https://arxiv.org/abs/2409.05770"),
    ],
)
def test_a_file_as_people_save_it(example, text):
    assert faults_of(example, text) == []
    study = load_review().studies["new"]
    assert (study.citation.arxiv, study.datasets) == ("2409.05770", ["narratives"])
    assert study.ratings["own"]["H1"].verdict == "agreement"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("  title", "  titel: x\n  title", 4, "unknown field. Did you mean 'title'?"),
        ("agreement", "agreemnt", 9, "unknown verdict 'agreemnt'. Did you mean 'agreement'?"),
        ("agreement", "{verdict: agreement, bases: x}", 9, "Did you mean 'basis'?"),
        ("narratives", "narrative", 6, "unknown dataset 'narrative'. Did you mean 'narratives'?"),
        ("H1: agreement", "H1: agreement\n    H1: neutral", 10, "'H1' is repeated from line 9"),
        ("H1: agreement", "H1: agreement\n    h1: neutral", 7, "given twice"),
        ("H1:", "H9:", 9, "unknown hypothesis 'H9'"),
        ("own", "published", 8, "covers only the set 'published'"),
        ("A title", "A title: more", 4, "broken YAML"),
        ("[narratives]", "[narratives", 6, "broken YAML"),
        ("  title", "\ttitle", 4, "broken YAML"),
        ("2409.05770", "2409.0577", 5, "with every zero"),
        ("2409.05770", "2409.05771", 5, "is already that of 'cheng2024evidence'"),
        ("key: new", "key: other", 2, "differs from the file's name"),
        ("schema_version: 1", "schema_version: 2\nnovel: x", 1, "Upgrade litreview"),
        ("schema_version: 1\n", "", 1, "Add 'schema_version: 1'"),
        ("A title", '"A \\e[2Jtitle"', 4, "control character"),
        ("datasets", "fields: {modality: [text, speech]}\ndatasets", 6, "takes one value"),
        ("datasets", "fields: {modality: txet}\ndatasets", 6, "Did you mean 'text'?"),
        ("datasets", "status: excluded\ndatasets", 1, "go together"),
        ("datasets", "note: " + "[" * 100_000 + "\ndatasets", 6, "limit of 20 levels"),
        ("datasets", "note: " + "x" * 2_000_000 + "\ndatasets", 0, "larger than the limit"),
        ("datasets", "---\ndatasets", 7, "second document"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_each_fault_has_its_file_line_and_remedy(example, old, new, line, words):
    (fault,) = faults_of(example, STUDY.replace(old, new))
    assert (fault.file, fault.line) == ("studies/new.yaml", line)
    assert words in fault.message


def test_aliases_cannot_explode(blank):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    assert "500,000 values" in faults_of(blank, "a0: &a0 x\n" + levels)[0].message


def test_all_faults_at_once_and_nothing_written(example, cli, snapshot):
    faults_of(
        example,
        STUDY.replace("narratives", "x").replace("agreement", "y") + "colour: red\nkey: new\n",
    )
    with (example / "studies/review.yaml").open("a") as settings:
        settings.write("titel: again\n")
    (example / "studies/late.yml").write_text(STUDY)
    before = snapshot(example)
    assert len(json.loads(cli("check", "--format", "json", status=1).out)) == 6
    assert "6 faults found" in cli("report", status=1).err
    assert snapshot(example) == before


def test_a_review_is_found_from_below(example, tmp_path):
    assert find_review(example / "studies/catalogues") == example
    with pytest.raises(LitreviewError, match="litreview init"):
        find_review(tmp_path)


def test_edited_scores_are_a_fault(example):
    with (example / "replications/reference-gpt2/scores.csv").open("a") as scores:
        scores.write("primary,gpt2,text,13,1,lang_LH_netw,0.9,,\n")
    assert "is not the file that was written" in check_review()[0].message


def test_the_shipped_json_schemas_are_current_and_accept_the_review(bundled):
    texts = json_schemas(bundled)
    assert texts == {path.name: path.read_text() for path in (bundled.root / "schemas").iterdir()}
    validators = {
        name: jsonschema.Draft202012Validator(json.loads(text)) for name, text in texts.items()
    }
    for path in [*bundled.root.glob("studies/**/*.yaml"), *bundled.root.glob("analyses/*.yaml")]:
        text = path.read_text()
        validators[text.splitlines()[0].split("/")[-1]].validate(yaml.safe_load(text))
    assert not validators["study.json"].is_valid(yaml.safe_load(STUDY + "colour: red"))
