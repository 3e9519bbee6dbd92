"""Reads an endpoint's chat completion, whether it is whole or streamed."""

import json
import re

from pydantic import ValidationError

from memtrial.models.failures import (
    CalledTool,
    CutOff,
    Refused,
)
from memtrial.models.providers.openai_client import Chat
from memtrial.models.providers.server_errors import error_in
from memtrial.systems.protocol import CallFailed, Message
from memtrial.systems.replies import decode, excerpt


def read_completion(body: bytes) -> Message:
    """Returns the protocol's reply to `chat`. If there is no text, its warning says why."""
    data = _joined(body) if re.match(rb"\s*(data|event|id|retry)?:", body) else decode(body)
    if error := error_in(data):
        raise CallFailed(f"the reply is an error: {excerpt(json.dumps(error[1]))}")
    try:
        chat = Chat.model_validate(data)
    except ValidationError:
        raise CallFailed(f"the reply is not a chat completion: {excerpt(body)}") from None
    message, flaw, warning = chat.message, chat.choices[0].flaw, None
    text = message.refusal or message.text(is_json=False)
    extra = message.model_extra or {}
    if isinstance(flaw, CalledTool) or extra.get("tool_calls") or extra.get("function_call"):
        # Any words beside the call only announce it.
        text, warning = "", "it asked memtrial to run a tool: an assistant must run its own tools"
    elif isinstance(flaw, CutOff | Refused):
        warning = "the reply was cut off at its token limit" if isinstance(flaw, CutOff) else "it refused"
    elif flaw:
        raise CallFailed(f"{flaw}: {excerpt(text)}")
    usage = chat.tokens and {"input_tokens": chat.tokens.input, "output_tokens": chat.tokens.output}
    return {"reply": text, "warning": warning, "usage": usage}


def _joined(stream: bytes) -> object:
    """Joins a stream of events into one completion."""
    events = [line[5:].strip() for line in stream.splitlines() if line.startswith(b"data:")]
    text, calls, ending, usage = "", [], None, None
    for chunk in (decode(event) for event in events if event not in (b"", b"[DONE]")):
        if error_in(chunk):
            return chunk
        match chunk:
            case {"choices": [dict(choice), *_]}:
                ending = choice.get("finish_reason") or ending
                match choice.get("delta"):
                    case {"tool_calls": [call, *_]}:
                        calls.append(call)
                    case {"content": str(words)}:
                        text += words
        usage = (isinstance(chunk, dict) and chunk.get("usage")) or usage
    if not ending and b"[DONE]" not in events:
        raise CallFailed("the stream ended before the reply did")
    message = {"content": text, "tool_calls": calls}
    return {"choices": [{"message": message, "finish_reason": ending}], "usage": usage}
