"""TextGrids as aligners write them. All are generated here, but for that of alice."""

import pytest
from praatio import textgrid

from litreview.datasets.textgrid import read_tiers
from litreview.errors import LitreviewError

ENTRIES = [("-0.25", "5e-05", "before"), ("0", "1.0001", 'say ""hi"" [1] ! 2'), ("1", "2.5", "é")]
EXPECTED = [(-0.25, 5e-05, "before"), (0, 1.0001, 'say "hi" [1] ! 2'), (1, 2.5, "é")]
HEAD = 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n'
FORMS = {
    "long": HEAD
    + "xmin = -0.25\nxmax = 3\ntiers? <exists>\nsize = 1\nitem []:\n  item [1]:\n"
    + 'class = "IntervalTier"\nname = "word"\nxmin = 0\nxmax = 3\nintervals: size = 3\n'
    + "".join(f'intervals [1]:\n xmin = {a}\n xmax = {b}\n text = "{w}"\n' for a, b, w in ENTRIES),
    "short": HEAD
    + '0\n3\n<exists>\n2\n"TextTier"\n"marks"\n0\n3\n1\n0.5\n"beep"\n'
    + '"IntervalTier"\n"word"\n0\n3\n3\n'
    + "".join(f'{a}\n{b}\n"{w}"\n' for a, b, w in ENTRIES),
    "chronological": '"Praat chronological TextGrid text file"\n0 3 ! Time domain.\n2 ! Tiers.\n'
    + '"TextTier" "marks" 0 3\n"IntervalTier" "word" 0 3\n1 0.5 "beep"\n'
    + "".join(f'! word:\n2 {a} {b}\n  "{w}"\n' for a, b, w in ENTRIES),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("form", FORMS)
def test_overlaps_negative_times_and_exponents_are_read(tmp_path, form, encoding):
    (tmp_path / "g").write_text(FORMS[form], encoding=encoding, newline="\r\n")
    assert read_tiers(tmp_path / "g")["word"] == EXPECTED


@pytest.mark.parametrize(
    "text", ["", "words", FORMS["long"][:-12], FORMS["short"].split("0\n1.0001")[0]]
)
def test_a_cut_file_is_refused_with_its_line(tmp_path, text):
    (tmp_path / "g").write_text(text, encoding="utf-8")
    with pytest.raises(LitreviewError, match=r"g:\d+: "):
        read_tiers(tmp_path / "g")


def test_a_real_grid_reads_as_with_praatio(real_data):
    (path,) = (real_data / "alice").rglob("*.TextGrid")
    theirs = textgrid.openTextgrid(str(path), includeEmptyIntervals=False)
    assert read_tiers(path) == {n: list(map(tuple, theirs.getTier(n))) for n in theirs.tierNames}
