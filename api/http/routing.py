"""What all routes share: how names, pages and JSON bodies arrive."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Annotated, Any
from urllib.parse import unquote

import orjson
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.routing import APIRoute
from pydantic import AfterValidator, BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from ...engine.head.service import Service
from .limits import MAX_NESTING, MAX_PAGE


async def _service(request: Request) -> Service:
    return request.app.state.service


async def _body(request: Request) -> bytes:
    return await request.body()


Served = Annotated[Service, Depends(_service)]
RawBody = Annotated[bytes, Depends(_body)]
Name = Annotated[str, Path(), AfterValidator(unquote)]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]
Time = Annotated[str | None, Query(max_length=100, description="Seconds, or a date and time.")]


class Strict(BaseModel):
    """A body in which a misspelt key is a mistake."""

    model_config = ConfigDict(extra="forbid")


def takes(media_type: str, example: str = "") -> dict[str, Any]:
    """For the reference of a route whose body is not JSON."""
    schema = {"type": "string"} | ({"examples": [example]} if example else {"format": "binary"})
    return {"openapi_extra": {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}}


def gives(media_type: str) -> dict[str, Any]:
    """For the reference of a route whose answer is not JSON."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def new_router(tag: str) -> APIRouter:
    return APIRouter(tags=[tag], route_class=_Route)


class _Route(APIRoute):
    """Takes a body for JSON whatever it is called, as `curl -d` calls it a form."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"response_model_exclude_unset": True})

    def get_route_handler(self) -> Callable[[Request], Awaitable[Response]]:  # pyright: ignore[reportIncompatibleMethodOverride]
        handle = super().get_route_handler()

        async def handle_as_json(request: Request) -> Response:
            headers = [(b"content-type", b"application/json"), *request.scope["headers"]]
            return await handle(_JsonRequest({**request.scope, "headers": headers}, request.receive))

        return handle_as_json if self.body_field else handle


class _JsonRequest(Request):
    async def json(self) -> Any:
        """orjson refuses what could not be sent back: NaN, and half a surrogate pair."""
        try:
            value = orjson.loads((await self.body()).removeprefix(b"\xef\xbb\xbf"))
        except orjson.JSONDecodeError as error:
            raise HTTPException(422, f"the body is not JSON: {error}") from None
        if _is_deeper(value, MAX_NESTING):
            raise HTTPException(422, f"the body is nested more than {MAX_NESTING} deep")
        return value


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in items)
