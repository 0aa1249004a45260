"""The R code that gives the same analysis with metafor, for a table read into ``dat``."""

import json
import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from litreview.stats.effect_size import EFFECT_SIZES
from litreview.stats.formulas import with_columns_renamed
from litreview.synthesis.meta.checks import Checks
from litreview.synthesis.meta.filters import Condition, parse_conditions
from litreview.synthesis.meta.reading import MetaInput

_ZERO_CELLS = {"all": ['to="all"'], "none": ['to="none"'], "drop00": ["drop00=TRUE"]}


def metafor_call(data: MetaInput, checks: Checks, done: Collection[str]) -> str:
    """Write the calls for a fit and for the checks in ``done``."""
    options, fit = checks.model.options, checks.fit

    def column(name: str) -> str:
        return _name(str(data.sheet.column(name).name))

    lines = _cleaning_calls(data)
    conditions = [_condition(c, column(c.column), data) for c in parse_conditions(options.where)]
    if options.moderators and any(own.kind == "O" for own in data.variables.dtypes):
        lines.append('Sys.setlocale("LC_COLLATE", "C")  # for the same reference levels')
    if conditions:
        lines.append(f"dat <- subset(dat, {' & '.join(conditions)})")
    inputs = [f"{role}={_name(name)}" for role, name in data.roles.items()]
    if "estimate" in data.roles:
        back = options.measure and EFFECT_SIZES[options.measure].back
        scale = f", transf={'log' if back[0] is np.exp else 'atanh'}" if back else ""
        value, low, high = map(_name, data.roles.values())
        lines.append(
            f"dat <- conv.wald(out={value}, ci.lb={low}, ci.ub={high}{scale}, data=dat, "
            'replace="all", check=FALSE)'
        )
    elif "yi" not in data.roles:
        measure = (options.measure or "").upper()
        extra = _ZERO_CELLS.get(options.zero_cells, []) + (
            ["correct=FALSE"] if measure == "ROM" else []
        )
        lines.append(f'dat <- escalc("{measure}", {", ".join(inputs + extra)}, data=dat)')
    elif data.roles != {"yi": "yi", "vi": "vi"}:
        lines.append(f"dat <- escalc({', '.join(inputs)}, data=dat)")
    arguments = [f'method="{fit.method}"']
    if not options.cluster:
        arguments += [f'test="{fit.test}"'] + (
            ['dfs="contain"'] if options.random and fit.test == "t" else []
        )
    if options.level != 0.95:
        arguments.append(f"level={100 * options.level:g}")
    if options.moderators:
        formula = with_columns_renamed(options.moderators, column)
        arguments.append(f"mods=~ {formula.strip(' ~').replace('**', '^')}")
    function, variances = "rma", "vi"
    if options.random:
        terms = [f"~ 1 | {'/'.join(map(column, path))}" for path in options.random_paths]
        arguments.append(
            f"random={terms[0] if len(terms) == 1 else f'list({chr(44).join(terms)})'}"
        )
        function = "rma.mv"
    if options.rho:
        lines.append("dat <- subset(dat, !is.na(yi) & !is.na(vi))")
        cluster = column(checks.model.outermost or "")
        lines.append(
            f"V <- vcalc(vi, cluster={cluster}, obs=seq_along(vi), rho={options.rho:g}, data=dat)"
        )
        variances = "V"
    lines.append(f"fit <- {function}(yi, {variances}, {', '.join(arguments)}, data=dat)")
    further = _further_calls(checks, column(options.order) if options.order else None)
    shown = [n for n in further if n in done and (fit.is_independent or n == "heterogeneity")]
    lines += [further[name] for name in shown]
    if "subgroups" in done and fit.is_independent:
        groups, shown = column(options.subgroups or ""), [*shown, "subgroups"]
        lines.append(f"lapply(split(dat, dat${groups}), function(own) update(fit, data=own))")
        lines.append(f"update(fit, mods=~ factor({groups}))")
    if options.cluster:
        sandwich = ", clubSandwich=TRUE" if options.robust.upper() == "CR2" else ""
        lines.append(f"fit <- robust(fit, cluster={column(options.cluster)}{sandwich})")
    if fit.basis.is_mean and fit.method != "EE":
        lines.append(
            'predict(fit, pi.type="Riley")' if options.prediction == "riley" else "predict(fit)"
        )
    if rest := [name.replace("_", " ") for name in done if name not in shown]:
        lines.append(f"# Not translated: {', '.join(rest)}")
    return "\n".join(lines)


def _cleaning_calls(data: MetaInput) -> list[str]:
    """Drop the totals, and make numbers of percentages, which R reads as text."""
    lines = [_without_totals(data)] if data.totals else []
    for name in data.percentages:
        lines.append(f'dat${_name(name)} <- as.numeric(sub("%", "", dat${_name(name)})) / 100')
    return lines


def _without_totals(data: MetaInput) -> str:
    if data.name_column:
        names = data.sheet.text(data.name_column)
        own = names[data.totals]
        if (own != "").all() and not names.drop(data.totals).isin(own).any():
            return f"dat <- subset(dat, !({_among(_name(data.name_column), list(own))}))"
    # By position among the rows that hold anything, since R may or may not keep blank ones.
    places = data.sheet.cells.index.get_indexer(pd.Index(data.totals)) + 1
    filled = 'dat[rowSums(!is.na(dat) & dat != "") > 0, ]'
    return f"dat <- {filled}[-c({', '.join(map(str, places))}), ]  # without the totals"


def _further_calls(checks: Checks, order: str | None) -> dict[str, str]:
    options = checks.model.options
    side = f', side="{options.side}"' if options.side else ""
    steps = ", ".join(f"{step:g}" for step in options.steps)
    method = "EE" if options.method == "EE" else "ML"
    return {
        "heterogeneity": "confint(fit)",
        "leave_one_out": "leave1out(fit)",
        "cumulative": f"cumul(fit, order={order})" if order else "cumul(fit)",
        "influence": "influence(fit)",
        "permutation": f"permutest(fit, iter={options.draws})",
        "egger": 'regtest(fit); regtest(fit, model="lm")',
        "rank_test": "ranktest(fit)",
        "trim_and_fill": f'trimfill(fit, estimator="{options.trim_estimator}"{side})',
        "pet_peese": 'regtest(fit, model="lm"); regtest(fit, model="lm", predictor="vi")',
        "selection": f'selmodel(update(fit, method="{method}", test="z"), type="stepfun", '
        f'alternative="{options.alternative or checks.direction}", steps=c({steps}))',
        "sign_test": "binom.test(sum(fit$yi > 0), sum(fit$yi != 0))",
    }


def _name(name: str) -> str:
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9._]*", name):
        return name
    return "`" + json.dumps(name, ensure_ascii=False)[1:-1].replace("`", "\\`") + "`"


def _among(column: str, cells: list[str]) -> str:
    values = ", ".join(json.dumps(cell, ensure_ascii=False) for cell in dict.fromkeys(cells))
    return f"{column} %in% c({values})"


def _condition(condition: Condition, column: str, data: MetaInput) -> str:
    if condition.comparison not in ("=", "!="):
        limit = condition.values[0].replace(",", ".").replace("%", "/100")
        return f"{column} {condition.comparison} {limit}"
    # The cells as the file spells them, since R's comparison minds capitals.
    cells = data.sheet.text(condition.column)[
        Condition(condition.column, "=", condition.values).matches(data.sheet)
    ]
    matches = _among(column, list(cells.unique()))
    return matches if condition.comparison == "=" else f"!is.na({column}) & !({matches})"
