"""What schemathesis cannot learn from the OpenAPI document."""

import itertools
import re

import schemathesis
from schemathesis.core.media_types import YAML_MEDIA_TYPES
from schemathesis.openapi.checks import RejectedPositiveData

# The only reasons for which a request that fits the document may get a 400. OpenAPI 3.0 can state none of them.
UNSTATED_RULES = [
    # One field against another
    r"is repeated: \S+ has the same id$",
    r"activeWidgetId is not the id of one of the widgets$",
    r"^to must not be before from$",
    # A field against what is stored
    r"^turn is \d+, but the session has had",
    r"^at is out of range",
    r"^cursor must be the nextCursor of an earlier page",
    # The keys of an object
    r"must not have a blank key$",
    # Calendars and registries
    r"^(from|to) must be a date or a time",
    r"^locale must be a BCP 47 language tag",
    r"^timeZone must be an IANA time zone",
]


# What Schemathesis puts in every string but the one that it is trying.
FILLER = "0"
fresh_keys = (f"key-{number}" for number in itertools.count())


@schemathesis.hook
def before_call(context, case, kwargs) -> None:
    """A filler that is refused would hide what the server makes of the rest of the request."""
    # It would put the key back into a request that we changed.
    if case.meta and getattr(case.meta.phase.data, "parameter", None) == "Authorization":
        return
    if case.headers and case.headers.get("Idempotency-Key") == FILLER:
        case.headers["Idempotency-Key"] = next(fresh_keys)
    screen = case.body.get("screen", case.body) if isinstance(case.body, dict) else None
    for fields, name in [(case.query, "cursor"), (case.query, "locale"), (screen, "activeWidgetId")]:
        if isinstance(fields, dict) and fields.get(name) == FILLER:
            del fields[name]


@schemathesis.hook
def filter_failure(context, failure, case, response) -> bool:
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 400:
        return True
    return not any(re.search(rule, response.json()["detail"]) for rule in UNSTATED_RULES)


@schemathesis.deserializer(*YAML_MEDIA_TYPES)
def as_text(context, response) -> str:
    """An export is described as the text of a file."""
    return response.text
