"""Model matrices from formulas such as "year + factor(design)". A formula cannot run code."""

import ast
import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError, suggest

_FUNCTIONS = {
    "factor": lambda column: pd.Series(pd.Categorical(column), index=column.index),
    "I": lambda column: column,
    "abs": np.abs,
    "exp": np.exp,
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "pmin": np.minimum,
    "pmax": np.maximum,
    "scale": lambda column: (column - column.mean()) / column.std(),
}
_ARITHMETIC = (ast.Expression, ast.BinOp, ast.UnaryOp, ast.Name, ast.Load, ast.Call, ast.Constant)
_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow, ast.USub)
_QUOTED = re.compile(r"`([^`]*)`")
_NAME = re.compile(r"`([^`]*)`|([^\W\d][\w.]*)(?![\w.]|\s*\()")
MOST_COEFFICIENTS = 500


def require_few_levels(what: str, n_levels: int) -> None:
    """Refuse a model with so many coefficients that a column of names must have been meant."""
    if n_levels > MOST_COEFFICIENTS:
        raise LitreviewError(
            f"{what} would take {n_levels:,} coefficients, and the limit is {MOST_COEFFICIENTS}. "
            "For a column that names studies or samples, use --random or --cluster."
        )


def with_columns_renamed(formula: str, rename: Callable[[str], str]) -> str:
    """Return a formula with each column's name, quoted or not, replaced by ``rename`` of it."""
    columns = formula_columns(formula)

    def renamed(match: re.Match[str]) -> str:
        name = match[2] or match[1]
        return rename(name) if name in columns else match[0]

    return _NAME.sub(renamed, formula)


def formula_columns(formula: str) -> dict[str, bool]:
    """Return the columns that a formula reads, and whether each is declared a factor."""
    columns: dict[str, bool] = {}
    for term in _parse(formula):
        for factor in term.factors:
            if factor.eval_method.value == "lookup":
                columns.setdefault(factor.expr, False)
            elif factor.eval_method.value == "python":
                for name in _checked_names(factor.expr):
                    columns[name] = columns.get(name, False) or factor.expr.startswith("factor(")
    return columns


def design_matrix(formula: str, data: pd.DataFrame) -> pd.DataFrame:
    """Build a model matrix.

    Text columns are factors, whose first level in sort order is the base.
    """
    from formulaic.errors import FormulaicError

    names = list(formula_columns(formula))
    for name in names:
        if name not in data:
            raise LitreviewError(f"No column '{name}'. {suggest(name, map(str, data.columns))}")
        if data[name].nunique() < 2:
            raise LitreviewError(f"The moderator '{name}' has one value in these rows. Remove it.")
    require_few_levels(f"The moderators '{formula}'", _most_coefficients(formula, data))
    frame = data[names].apply(
        lambda c: c if pd.api.types.is_numeric_dtype(c) else c.astype("category")
    )
    try:
        with np.errstate(all="ignore"):
            matrix = _parse(formula).get_model_matrix(frame, context=_FUNCTIONS, na_action="ignore")
    except (FormulaicError, TypeError) as error:
        raise LitreviewError(
            f"The moderators '{formula}' could not be computed: {error}"
        ) from error
    design = pd.DataFrame(matrix).astype(float).rename(columns={"Intercept": "intercept"})
    if design.empty:
        raise LitreviewError(f"The moderators '{formula}' leave no term.")
    if len(undefined := design.index[~np.isfinite(design).all(axis=1) | frame.isna().any(axis=1)]):
        raise LitreviewError(f"Row {undefined[0]}: the moderators '{formula}' are undefined.")
    return design


def _most_coefficients(formula: str, data: pd.DataFrame) -> int:
    """Count the columns of the widest term, without building it."""

    def levels(factor: Any) -> int:
        if factor.eval_method.value == "literal":
            return 1
        is_lookup = factor.eval_method.value == "lookup"
        return math.prod(
            data[name].nunique()
            for name in ([factor.expr] if is_lookup else _checked_names(factor.expr))
            if "factor(" in factor.expr or not pd.api.types.is_numeric_dtype(data[name])
        )

    return max((math.prod(map(levels, term.factors)) for term in _parse(formula)), default=0)


def _parse(formula: str) -> Any:
    from formulaic import Formula, SimpleFormula  # Slow to import.
    from formulaic.errors import FormulaicError

    pieces = _QUOTED.split(formula.strip().removeprefix("~"))
    text = "".join(f"`{p}`" if i % 2 else p.replace("^", "**") for i, p in enumerate(pieces))
    try:
        parsed = Formula(text)
    except (FormulaicError, SyntaxError) as error:
        parsed, cause = None, str(error).splitlines()[0]
    except AttributeError:  # What formulaic raises for "(a]".
        parsed, cause = None, "Its brackets do not match"
    else:
        cause = "It must be one list of terms"
    if not isinstance(parsed, SimpleFormula):
        raise LitreviewError(
            f"The moderators '{formula}' are not a formula like 'a + b'. {cause.rstrip('.')}. "
            "Put a name with spaces in `backticks`."
        )
    return parsed


def _checked_names(expression: str) -> list[str]:
    nodes = list(ast.walk(ast.parse(_QUOTED.sub("quoted_", expression), mode="eval")))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    is_allowed = all(isinstance(node, _ARITHMETIC + _OPERATORS) for node in nodes)
    is_allowed &= all(getattr(function, "id", "") in _FUNCTIONS for function in called)
    is_allowed &= all(type(n.value) in (int, float) for n in nodes if isinstance(n, ast.Constant))
    # A power of bare numbers, such as 9**9**9, would never finish.
    is_allowed &= all(
        any(isinstance(part, ast.Name) for part in ast.walk(node.left))
        for node in nodes
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
    )
    if not is_allowed:
        raise LitreviewError(
            f"'{expression}' is not allowed in moderators. Use columns, numbers, arithmetic and "
            f"{', '.join(_FUNCTIONS)}."
        )
    plain = [node.id for node in nodes if isinstance(node, ast.Name) and node not in called]
    return [name for name in plain if name != "quoted_"] + _QUOTED.findall(expression)
