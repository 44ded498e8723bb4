"""A small travel agent that lets Whichone settle what is certain, and handles the rest itself.

`whichone_client` is generated from the service's OpenAPI document: see docs/python.md.
"""

import os
from uuid import uuid4

from whichone_client import AuthenticatedClient
from whichone_client.api.writes import configure, record_reply, say, show_options
from whichone_client.models import (
    ConfigRequest,
    OptionRequest,
    OptionsRequest,
    PassOutcome,
    PolicyRequest,
    Problem,
    ReplyRequest,
    SelectOutcome,
    Turn,
    UnknownOutcome,
    UtteranceRequest,
)

HOTELS = [
    OptionRequest(id="h1", label="Harbour View", payload={"rate": 142}),
    OptionRequest(id="h2", label="Old Mill", payload={"rate": 98}),
    OptionRequest(id="h3", label="Station Inn", payload={"rate": 75}),
]

client = AuthenticatedClient(
    base_url=os.environ.get("WHICHONE_URL", "http://127.0.0.1:8080"),
    token=os.environ.get("WHICHONE_KEY", "none"),
    raise_on_unexpected_status=True,
)
session = f"example-{uuid4()}"


def accepted(answer: Turn | Problem | None) -> Turn:
    if not isinstance(answer, Turn):
        raise RuntimeError(f"Whichone refused the request: {answer}")
    return answer


def on_message(text: str) -> None:
    print(f"user: {text}")
    turn = accepted(say.sync(session, client=client, body=UtteranceRequest(text=text)))
    match turn.outcome:
        case SelectOutcome(option=hotel):
            print(f"app:  Booked {hotel.label} at {hotel.payload['rate']} a night.")
        case PassOutcome(about=hotel) if hotel:
            speak(f"My agent would answer that about {hotel.label}.")
        case PassOutcome() | UnknownOutcome():
            speak("My agent would answer that.")
        case _ if turn.reply:
            print(f"app:  {turn.reply}")


def speak(text: str) -> None:
    """Where a real host would call its own model. Whichone needs to know what was said."""
    print(f"app:  {text}")
    accepted(record_reply.sync(session, client=client, body=ReplyRequest(text=text)))


def show_hotels() -> None:
    print("app: ", *(f"[{hotel.label}]" for hotel in HOTELS))
    accepted(show_options.sync(session, client=client, body=OptionsRequest(options=HOTELS)))


if __name__ == "__main__":
    accepted(configure.sync(session, client=client, body=ConfigRequest(policy=PolicyRequest(when_unsure="pass"))))
    show_hotels()
    on_message("the second one, please")
    show_hotels()
    on_message("does Station Inn have parking?")
    on_message("what is the weather like in May?")
