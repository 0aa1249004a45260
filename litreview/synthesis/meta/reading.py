"""From a user's table to effects, with a reason for every row that is left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError, require_known
from litreview.sheets import Sheet, read_sheet
from litreview.sheets.sheet import percent_note
from litreview.stats.checks import LARGEST_EFFECT, VARIANCES, TooFewStudies
from litreview.stats.effect_size import (
    COUNTS,
    EFFECT_SIZES,
    PRINTED,
    describe_rows,
    effect_sizes,
    input_columns,
    printed_effects,
)
from litreview.stats.formulas import formula_columns, require_few_levels
from litreview.synthesis.meta.filters import parse_conditions
from litreview.synthesis.meta.options import MetaOptions
from litreview.synthesis.meta.row_names import row_labels, study_column, worded_column
from litreview.synthesis.meta.totals import summary_rows

ROLES = tuple(
    dict.fromkeys(("yi", "vi", "sei", *(c for m in EFFECT_SIZES.values() for c in m.columns)))
)
_RATIO_NAME = re.compile(r"\b(a?(OR|RR|HR)|IRR|[Rr]atios?|[Rr]elative [Rr]isk)\b")
# A ratio of more than e to this power is no ratio that was ever measured.
_LARGEST_LOG_RATIO = 50


@dataclass(frozen=True)
class MetaInput:
    """Usable rows, indexed by their number in the file.

    ``roles`` gives the column behind each of metafor's names; ``variables`` holds the moderators
    and groups.
    """

    effects: pd.DataFrame  # label, yi, vi
    variables: pd.DataFrame
    left_out: pd.DataFrame  # row, label, reason
    roles: dict[str, str]
    sheet: Sheet
    #: The column that names the studies, and the numbers of the rows that are totals of others.
    name_column: str | None
    totals: list[int]
    #: The columns in use that hold percentages.
    percentages: list[str]
    #: How the table was read, where that could surprise.
    notes: list[str]

    @classmethod
    def given(cls, table: pd.DataFrame, variables: Sequence[str] = ()) -> "MetaInput":
        """Take effects that we computed, in which there is nothing to tidy or to leave out."""
        sheet = Sheet.from_frame(table)
        table = table.set_axis(sheet.cells.index)
        nothing = pd.DataFrame(columns=["row", "label", "reason"])
        effects, roles = table[["label", "yi", "vi"]], {"yi": "yi", "vi": "vi"}
        return cls(effects, table[list(variables)], nothing, roles, sheet, "label", [], [], [])


def read_table(source: Path | str | pd.DataFrame, options: MetaOptions) -> Sheet:
    """Find the table in a file, or wrap a data frame."""
    for role in options.columns:
        require_known("column role", role, ROLES)
    if isinstance(source, pd.DataFrame):
        return Sheet.from_frame(source)
    return read_sheet(source, expected=[*ROLES, *options.columns.values()], sheet=options.sheet)


def read_effects(whole: Sheet, options: MetaOptions) -> MetaInput:
    """Filter and convert a table."""
    measure, roles = options.measure, _roles(whole, options, options.measure)
    if whole.cells.empty:
        raise TooFewStudies("The table has a header and no rows.")
    name_column = study_column(whole) or options.label or worded_column(whole, roles.values())
    labels = row_labels(whole, options.label or name_column, add_year=options.label is None)
    reasons = pd.Series("", whole.cells.index, object)

    def leave_out(is_out: "pd.Series[bool]", reason: str) -> Sheet:
        rows = is_out.index[is_out]
        reasons.loc[rows[reasons.loc[rows] == ""]] = reason
        return whole.rows(reasons.index[reasons == ""])

    def effects_of(rows: Sheet) -> pd.DataFrame:
        numbers = {role: rows.numbers(name) for role, name in roles.items()}
        return _effects(pd.DataFrame(numbers), measure, options.zero_cells)

    first = whole.cells.iloc[:, 0].astype(str)
    is_note = ((whole.cells != "").sum(axis=1) == 1) & (first.str.count("[A-Za-z]") > 3)
    sheet = leave_out(is_note, "it is a note")
    counts = [name for role, name in roles.items() if role in COUNTS]
    totals = summary_rows(sheet, name_column, counts, effects_of)
    reasons.update(pd.Series(totals.found, dtype=object))
    sheet = unfiltered = whole.rows(reasons.index[reasons == ""])
    for condition in parse_conditions(options.where):
        rule = f"{condition.column} {condition.comparison} {'|'.join(condition.values)}"
        sheet = leave_out(~condition.matches(unfiltered), f"it does not meet '{rule}'")
    for row in sheet.cells.index.intersection(list(totals.doubtful)):
        raise LitreviewError(
            f"Row {row} {totals.doubtful[row]}. If it summarises other rows, remove it or use "
            "--where. If it is a study, name it more fully in a column 'study', as with its year."
        )

    inputs = _inputs(sheet, roles)
    _require_logs(inputs, roles, measure)
    effects = _effects(inputs, measure, options.zero_cells)
    for role, name in roles.items():
        sheet = leave_out(inputs[role].isna(), f"'{name}' is missing")
    rule = " under drop00" if options.zero_cells == "drop00" else ""
    sheet = leave_out(effects.isna().any(axis=1), f"{measure} is undefined for its numbers{rule}")
    variables = _variables(sheet, options)
    for name in variables.columns.difference(options.grouping_columns, sort=False):
        sheet = leave_out(variables[name].isna(), f"'{name}' is missing")
    kept = sheet.cells.index
    effects, variables = effects.loc[kept], variables.loc[kept]
    _require_usable(effects, variables, options)
    left_out = pd.DataFrame({"label": labels, "reason": reasons})[reasons != ""]
    left_out = left_out.rename_axis("row").reset_index()
    effects.insert(0, "label", labels.loc[kept])
    notes = [
        f"Row {row} {why}. It counts as a study." for row, why in totals.kept.items() if row in kept
    ]
    compared = [c.column for c in parse_conditions(options.where) if c.comparison[0] in "<>"]
    numeric = [*roles.values(), *variables.select_dtypes("number"), *compared]
    percentages = list({str(whole.column(n).name): n for n in numeric if sheet.has_percentages(n)})
    notes += map(percent_note, percentages)
    return MetaInput(
        effects, variables, left_out, roles, whole, name_column, [*totals.found], percentages, notes
    )


def _inputs(sheet: Sheet, roles: dict[str, str]) -> pd.DataFrame:
    """Read the columns behind the effects, which must all be in one unit."""
    in_unit = [name for role, name in roles.items() if role not in (*COUNTS, "ri", "vi")]
    percentages = [name for name in in_unit if sheet.has_percentages(name)]
    if percentages and (plain := [name for name in in_unit if name not in percentages]):
        raise LitreviewError(
            f"'{percentages[0]}' is in percent and '{plain[0]}' has no % sign, so their units may "
            "differ. Give both the sign, or neither."
        )
    if percentages and "vi" in roles and not sheet.has_percentages(roles["vi"]):
        raise LitreviewError(
            f"'{percentages[0]}' is in percent, which leaves the unit of '{roles['vi']}' unclear. "
            "Give standard errors in percent as 'sei', or drop the % signs."
        )
    return pd.DataFrame(
        {role: sheet.measurements(name, counts=role in COUNTS) for role, name in roles.items()}
    )


def _require_usable(effects: pd.DataFrame, variables: pd.DataFrame, options: MetaOptions) -> None:
    """Refuse, by their rows, the values that no fit can use."""
    yi, vi = effects["yi"], effects["vi"]
    back = options.measure and EFFECT_SIZES[options.measure].back
    largest = _LARGEST_LOG_RATIO if back else LARGEST_EFFECT
    faults = describe_rows(
        vi <= 0, "the variance is not above zero, which would mean infinite weight"
    )
    faults += describe_rows(
        (vi > 0) & ~vi.between(*VARIANCES),
        f"the variance is outside {VARIANCES[0]:g} to {VARIANCES[1]:g}. Check it",
    )
    faults += describe_rows(
        yi.abs() > largest,
        f"the {EFFECT_SIZES[options.measure].label if options.measure else 'effect'} is beyond "
        f"±{largest:g}. Check it",
    )
    for name in options.grouping_columns:
        faults += describe_rows(
            variables[name].isna(), f"'{name}' is missing. Fill it in or filter the row out"
        )
    if faults:
        raise LitreviewError("\n".join(faults))
    if options.subgroups:
        require_few_levels(
            f"--subgroups {options.subgroups}", variables[options.subgroups].nunique()
        )


def _roles(sheet: Sheet, options: MetaOptions, measure: str | None) -> dict[str, str]:
    named = {role: options.columns.get(role, role) for role in ROLES}
    for name in options.columns.values():
        sheet.column(name)
    present = [role for role, name in named.items() if sheet.has(name)]
    spread = "sei" if "sei" in options.columns or "vi" not in present else "vi"
    has_effects = {"yi", spread} <= set(present)
    needed: tuple[str, ...] = ("yi", spread)
    if measure is None and not has_effects and set(PRINTED) <= set(present):
        needed = PRINTED
    if measure is not None:
        raw = input_columns(measure, present)
        # Ready effects with a measure are on that measure's scale.
        if (set(raw) <= set(present) and "yi" not in options.columns) or not has_effects:
            needed = raw
    if set(PRINTED) & options.columns.keys():
        needed = PRINTED
    if absent := [role for role in needed if role not in present]:
        possible = [m for m in EFFECT_SIZES if set(input_columns(m, present)) <= set(present)]
        remedy = (
            "Name your own with --column, as in --column yi=effect --column sei=SE, or as estimate,"
            " ci_low and ci_high."
        )
        if possible and measure is None and needed != PRINTED:
            remedy = (
                "Its columns would give these, so choose one with --measure:"
                f" {', '.join(possible)}."
            )
        raise LitreviewError(
            f"The table lacks {', '.join(absent).replace('sei', 'vi or sei')}. "
            f"It has: {', '.join(list(sheet.cells.columns)[:30])}. {remedy}"
        )
    return {role: str(sheet.column(named[role]).name) for role in needed}


def _require_logs(inputs: pd.DataFrame, roles: dict[str, str], measure: str | None) -> None:
    """Refuse ratios as ``yi``. Pooled as if they were logs, they would all show harm."""
    name, back = roles.get("yi", "yi"), measure and EFFECT_SIZES[measure].back
    if name == "yi" or re.search("log|ln|beta|coef", name, re.IGNORECASE):
        return
    is_ratio = (back and back[0] is np.exp) or _RATIO_NAME.search(name)
    if is_ratio and (inputs["yi"].dropna() > 0).all():
        raise LitreviewError(
            f"'{name}' seems to hold ratios, and yi is a log. Give --measure and the columns "
            "estimate, ci_low and ci_high; or, if it does hold logs, put 'log' in its name."
        )


def _effects(inputs: pd.DataFrame, measure: str | None, zero_cells: str) -> pd.DataFrame:
    if "estimate" in inputs:
        return printed_effects(inputs, measure)
    if "yi" not in inputs:
        return effect_sizes(measure or "", inputs, zero_cells=zero_cells)
    if "vi" in inputs:
        return inputs[["yi", "vi"]].copy()
    return pd.DataFrame({"yi": inputs["yi"], "vi": inputs["sei"] * inputs["sei"].abs()})


def _variables(sheet: Sheet, options: MetaOptions) -> pd.DataFrame:
    variables = pd.DataFrame(index=sheet.cells.index)
    for name in [*options.grouping_columns, *filter(None, [options.subgroups])]:
        variables[name] = sheet.labels(name)
    for name, is_factor in (
        formula_columns(options.moderators).items() if options.moderators else ()
    ):
        try:
            variables[name] = sheet.numbers_or_labels(name)
        except LitreviewError:
            if not is_factor:
                raise
            variables[name] = sheet.labels(name)
    return variables
