"""A part for each study's record."""

from typing import Any

from litreview.formatting import with_interval
from litreview.records import Citation, Review, Study
from litreview.records.settings import ALL_STUDIES
from litreview.report.document import Block, Facts, Section
from litreview.synthesis.effects import effect_row

_SCALES = {"log_ratio": "log ratio ", "correlation": "Fisher's z "}


def section(review: Review) -> Section:
    """Build the section. Studies outside the default set come last and are marked."""
    labels, default = review.labels, {study.key for study in review.select()}
    parts: list[Block] = []
    for study in sorted(review.select(ALL_STUDIES), key=lambda study: study.key not in default):
        title = f"{labels[study.key]}: {study.citation.title}" + (
            " (outside the default set)" if study.key not in default else ""
        )
        parts.append(
            Section(f"study-{study.key}", title, [study_facts(review, study)], folded=True)
        )
    return Section("studies", "Studies", parts, page_only=True)


def reference(citation: Citation) -> str:
    """Write a citation on one line."""
    authors = "; ".join(citation.authors)
    place = ", ".join(filter(None, (citation.venue, citation.volume, citation.pages)))
    ids = (
        citation.doi and f"doi:{citation.doi}",
        citation.arxiv and f"arXiv:{citation.arxiv}",
        citation.url,
    )
    parts = (f"{authors} ({citation.year or 'n.d.'})".strip(), citation.title, place, *ids)
    return " ".join(
        part if part.endswith((".", "?", "!")) else f"{part}." for part in parts if part
    )


def study_facts(review: Review, study: Study) -> Facts:
    """Return all that a record says, as named lines."""
    settings = review.settings
    fields = {"theme": "Themes", "dataset": "Datasets", "model": "Models"} | {
        n: f.label for n, f in settings.fields.items()
    }
    facts: list[tuple[str, str | None]] = [
        ("Key", study.key),
        ("Citation", reference(study.citation)),
        ("Code", study.citation.code),
    ]
    if not study.counts:
        facts.append(
            ("Status", f"version of {study.version_of}" if study.version_of else study.status)
        )
        facts += [
            ("Reason", study.exclusion.reason if study.exclusion else None),
            ("Abstract", study.citation.abstract),
        ]
    facts += [(label, "; ".join(review.values(study, name))) for name, label in fields.items()]
    facts.append(("Participants", str(study.participants or "")))

    def rater(name: str) -> str:
        return settings.raters[name].marked(name)

    def reasoned(word: str, basis: str | None, source: str | None) -> str:
        return " ".join(
            filter(None, (f"{word.capitalize()}.", basis, source and f"Source: {source}"))
        )

    for hypothesis in settings.hypotheses:
        for name in settings.raters:
            if own := study.ratings.get(name, {}).get(hypothesis):
                facts.append(
                    (
                        f"{hypothesis}, {rater(name)}",
                        reasoned(settings.scale[own.verdict].label, own.basis, own.source),
                    )
                )
    for name, judgements in study.risk_of_bias.items():
        for domain, risk in judgements.items():
            label = f"{settings.risk_of_bias[domain].label}, {rater(name)}"
            facts.append(
                (label, reasoned(f"Risk: {risk.risk.replace('_', ' ')}", risk.basis, risk.source))
            )
    facts += [
        ("Effect", describe_effect(review, effect_row(review, effect))) for effect in study.effects
    ]
    facts += [
        ("Correction", f"{correction.printed} {correction.reason}")
        for correction in study.corrections
    ]
    return Facts([*facts, ("Note", study.note)])


def describe_effect(review: Review, row: dict[str, Any]) -> str:
    """Write one ``effect_row`` as a sentence."""

    def known(name: str, form: str = "{}") -> str:
        return form.format(row[name]) if isinstance(row[name], str) else ""

    estimand = review.settings.estimands[row["estimand"]].label
    value = with_interval(row["value"], row["ci_low"], row["ci_high"])
    value = value and f"{_SCALES.get(row['scale'], '')}{value}"
    printed = known("printed", " (printed: {})")
    return (
        f"{row['label']}; {estimand}: {value}{printed}. {known('note', '{} ')}Source:"
        f" {row['source']}{known('evidence', ' ({})')}"
    )
