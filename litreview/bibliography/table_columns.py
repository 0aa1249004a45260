"""What exporters call the columns of their tables of citations."""

import re
from collections.abc import Sequence


def _names(text: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in text.split("|"))


#: The columns that hold each field, best first. Capitals, spaces and punctuation do not matter,
#: except in Web of Science's two-letter tags. A name after "?" has other meanings too, and counts
#: only in a table with no other column for its field.
ALIASES = {
    "title": _names(
        """Title | Article Title | Document Title | Title Primary | primary_title | Item Title
        | Paper Title | TI | T1 | display_name | Original Title"""
    ),
    "authors": _names(
        """Author Full Names | AF | Authors | Author | Author(s) | Author Names | Authors, Primary
        | first_authors | AU | A1 | authorships.author.display_name | authorships.raw_author_name
        | author_names | contributors | Group Authors | CA | Corporate Authors | ?First Author"""
    ),
    "year": _names(
        """Year | Publication Year | Published Year | Pub Year | PY | Publication Date
        | Date of Publication | Date Published | pubdate | Early Access Date | EA | coverDate
        | ?Date"""
    ),
    "venue": _names(
        """Venue | Journal | Source Title | Publication Title | Journal/Book | Journal Title
        | journal_name | Periodical Full | Source title/Anthology title | pubtitle | SO
        | primary_location.source.display_name | host_venue.display_name | secondary_title
        | Title Secondary | booktitle | Anthology title | Periodical Abbrev | Conference Name
        | ?Source | ?Publication"""
    ),
    "volume": _names("Volume | Vol | VL | biblio.volume | Journal Volume | Volume Number"),
    "issue": _names("Issue | Issue Number | IS | biblio.issue | Journal Issue | ?Number"),
    "pages": _names("Pages | Pagination | Page Range"),
    "first_page": _names("Start Page | Page Start | First Page | BP | biblio.first_page"),
    "last_page": _names("End Page | Page End | Last Page | Other Pages | EP | biblio.last_page"),
    "article_number": _names("Article Number | Art. No. | AR"),
    "type": _names(
        """Type | Document Type | DT | Publication Type | Item Type | Reference Type | ENTRYTYPE
        | type_of_reference | type_crossref | Document Identifier | ArticleType | docTypes
        | pubTypes | Content Type"""
    ),
    "doi": _names("DOI | DI | digitalObjectIdentifier | Item DOI | ids.doi | DOI Link"),
    "preprint_doi": _names("preprint_doi"),
    "arxiv": _names("arXiv | arXiv ID"),
    "pmid": _names("PMID | PubMed ID | Medline PMID | PM | ids.pmid"),
    "url": _names(
        """URL | Link | DocumentURL | primary_location.landing_page_url | Source Linkout
        | External URL | Embase Link | Full Text Link | PDF Link | plink | Links | Source URLs
        | Dimensions URL | ArticleURL"""
    ),
    "abstract": _names("Abstract | Abstract Note | AB | N2 | notes_abstract | Original Abstract"),
    "keywords": _names(
        """Keywords | Author Keywords | DE | Index Keywords | Keywords Plus | MeSH Terms
        | Emtree Drug Index Terms (Major Focus) | Emtree Drug Index Terms
        | Emtree Medical Index Terms (Major Focus) | Emtree Medical Index Terms | IEEE Terms
        | INSPEC Controlled Terms | INSPEC Non-Controlled Terms | keywords.display_name
        | identifierKeywords | subjectTerms | subjects | Manual Tags | Automatic Tags"""
    ),
    "notes": _names(
        "Notes | Note | Personal Notes | Research Notes | Tags | asreview_note | exported_notes"
    ),
    # PubMed and Embase may give the volume and pages only within a whole reference.
    "reference": _names("Citation"),
    "asreview_label": _names("asreview_label"),
}

#: The columns that exporters add and that a citation has no place for.
OTHER_COLUMNS = {
    "several": _names(
        """ID | Key | ISSN | ISBN | eISSN | Publisher | Language | Editor | Editors | Month | Day
        | Edition | Series | Accession Number | PMCID | References | Affiliations | Open Access
        | Funding | Database | Copyright | Call Number | Institution | Location | Address"""
    ),
    "ASReview": _names(
        """record_id | included | label_included | label_abstract_screening | duplicate_record_id
        | openalex_id"""
    ),
    "CENTRAL": _names(
        """CENTRAL ID | Database Name | Embase ID | CTgov ID | CINAHL ID | ICTRP ID
        | Cochrane Review Group Code"""
    ),
    "Covidence": _names("Published Month | Ref | Covidence # | Study"),
    "Dimensions": _names(
        """Rank | Publication ID | Acknowledgements | Book editors | Publication date (online)
        | Publication date (print) | Authors (Raw Affiliation) | Corresponding Authors
        | Authors Affiliations | Research Organizations - standardized | GRID IDs | Funder
        | Times cited | Recent citations | RCR | FCR | Altmetric | Sustainable Development Goals
        | Fields of Research (ANZSRC 2020)"""
    ),
    "EBSCO": _names(
        """longDBName | shortDBName | an | isiType | peerReviewed | isbns | issns | isOpenAccess
        | pageCount | publisherLocations | bookEdition | degreeLevel | citedByCount"""
    ),
    "Embase": _names(
        """Author Addresses | Correspondence Address | AiP/IP Entry Date | Full Record Entry Date
        | Conference Location | Conference Date | Conference Editors | Book Publisher
        | Drug Tradenames | Drug Manufacturer | Device Tradenames | Device Manufacturer
        | CAS Registry Numbers | Molecular Sequence Numbers | Embase Classification
        | Clinical Trial Numbers | Article Language | Summary Language | Language of Article
        | Language of Summary | Embase Accession ID | PUI | Open URL Link"""
    ),
    "IEEE": _names(
        """Author Affiliations | Date Added To Xplore | Funding Information | Reference Count
        | Article Citation Count | Patent Citation Count | License | Online Date | Issue Date
        | Meeting Date"""
    ),
    "Lens": _names(
        """Lens ID | Source Country | Fields of Study | Chemicals | Microsoft Academic ID
        | Citing Patents Count | Citing Works Count | Open Access License | Open Access Colour"""
    ),
    "OpenAlex": _names(
        """relevance_score | indexed_in | countries_distinct_count | institutions_distinct_count
        | corresponding_author_ids | corresponding_institution_ids | fwci | has_fulltext
        | fulltext_origin | is_retracted | is_paratext | mesh | locations_count | datasets
        | versions | referenced_works_count | referenced_works | related_works | ngrams_url
        | cited_by_api_url | updated_date | created_date | citation_normalized_percentile
        | apc_list | apc_paid"""
    ),
    "ProQuest": _names(
        """StoreId | AuthorAffiliation | companies | elecPubDate | entryDate | languageOfSummary
        | originalTitle | placeOfPublication | classification | classificationCodes
        | majorClassificationCodes | subjectClassifications | FindACopy"""
    ),
    "PubMed": _names("Create Date | NIHMS ID"),
    "RefWorks": _names(
        """Reference Id | Pub Month & Day | Pub Date Free From | Authors, Secondary
        | Authors, Tertiary | Authors, Quaternary | Authors, Quinary | Title, Tertiary | ISSN/ISBN
        | Availability | Author/Address | Output Language | Sub file/Database
        | Original Foreign Title | Data Source | Identifying Phrase | Retrieved Date
        | Shortened Title"""
    ),
    "Scopus": _names(
        """Author(s) ID | Cited by | Authors with affiliations | Chemicals/CAS | Tradenames
        | Manufacturers | Funding Details | Funding Texts | Sponsors | Conference code | CODEN
        | Language of Original Document | Abbreviated Source Title | Publication Stage | EID"""
    ),
    "Web of Science": _names(
        """Book Authors | Book Group Authors | Book Author Full Names | Book Series Title
        | Book Series Subtitle | Conference Title | Conference Sponsor | Conference Host
        | Addresses | Reprint Addresses | Email Addresses | Researcher Ids | ORCIDs | Funding Orgs
        | Funding Name Preferred | Funding Text | Cited References | Cited Reference Count
        | Times Cited, WoS Core | Times Cited, All Databases | 180 Day Usage Count
        | Since 2013 Usage Count | Publisher City | Publisher Address | Journal Abbreviation
        | Journal ISO Abbreviation | Part Number | Supplement | Special Issue | Meeting Abstract
        | Book DOI | Number of Pages | WoS Categories | Web of Science Index | Research Areas
        | IDS Number | Open Access Designations | Highly Cited Status | Hot Paper Status
        | Date of Export | UT (Unique WOS ID) | Web of Science Record | PT | BA | BE | GP | BF | SE
        | BS | LA | CT | CY | CL | SP | HO | C1 | C3 | RP | EM | RI | OI | FU | FP | FX | CR | NR
        | TC | Z9 | U1 | U2 | PU | PI | PA | SN | EI | BN | J9 | JI | PD | PN | SU | SI | MA | DL
        | D2 | PG | WC | WE | SC | GA | OA | HC | HP | DA | UT"""
    ),
    "Zotero": _names(
        """Date Added | Date Modified | Access Date | Num Pages | Number Of Volumes | Short Title
        | Series Number | Series Text | Series Title | Place | Rights | Archive | Archive Location
        | Library Catalog | Extra | File Attachments | Link Attachments | Series Editor
        | Translator | Contributor | Book Author | Meeting Name | Attorney Agent | Cast Member
        | Commenter | Composer | Cosponsor | Counsel | Interviewer | Producer | Recipient
        | Reviewed Author | Scriptwriter | Words By | Guest | Running Time | Scale | Medium
        | Artwork Size | Filing Date | Application Number | Assignee | Issuing Authority | Country
        | Court | Reporter | Legal Status | Priority Numbers | Programming Language | Version
        | System | Code | Code Number | Section | Session | Committee | History
        | Legislative Body"""
    ),
}
# Families of columns: ASReview's, RefWorks' and OpenAlex's.
_OTHER_FAMILY = re.compile(
    r"asreview_.*|user \d+|(ids|\w*locations?|open_access|apc_\w+|\w+_percentile\w*|\w*topics?"
    r"|authorships|keywords|concepts|mesh|sustainable_development_goals|grants|counts_by_year)\..+",
    re.IGNORECASE,
)

#: Every name, by which a table's header is found.
KNOWN_NAMES = frozenset(
    name.removeprefix("?")
    for table in (ALIASES, OTHER_COLUMNS)
    for names in table.values()
    for name in names
)


def _key(title: str) -> str:
    if len(title) == 2:
        return "ID" if title.upper() == "ID" else title
    return re.sub(r"[\W_]|(?<=exported_notes_)\d+", "", title.casefold())


_KNOWN_KEYS = frozenset(map(_key, KNOWN_NAMES))


def is_citation_column(title: str) -> bool:
    """Tell whether a column is one that citations are read from, or that a known exporter adds."""
    return _key(title.strip()) in _KNOWN_KEYS or bool(_OTHER_FAMILY.fullmatch(title))


def places_by_field(titles: Sequence[str]) -> dict[str, list[int]]:
    """Return the positions of each field's columns, best first."""
    keys = [_key(title) for title in titles]

    def places(*names: str) -> list[int]:
        wanted = dict.fromkeys(map(_key, names))
        return [place for key in wanted for place, own in enumerate(keys) if own == key]

    found = {
        field: places(*(name for name in names if not name.startswith("?"))) or places(*names)
        for field, names in ALIASES.items()
    }
    if places("TI") and places("SO"):  # Web of Science's tag for its Keywords Plus.
        found["keywords"] += places("ID")
    if places("Embase Link", "Medline PMID", "Author Names"):
        found["reference"] += places("Source")
    if places("EID"):  # Scopus's source is "Scopus".
        found["venue"] = [place for place in found["venue"] if place not in places("Source")]
    found["venue"] = [place for place in found["venue"] if place not in found["reference"]]
    # Anywhere else, "included" may be the outcome of a review and not a screener's decision.
    if any(title.casefold().startswith("asreview_") for title in titles):
        found["asreview_label"] = found["asreview_label"] or places("included")
    return found
