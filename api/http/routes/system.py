"""How the service is doing."""

from __future__ import annotations

from typing import Literal

from fastapi import Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel, Field

from ....engine.delivery.courier import DeliveryStatus
from ....engine.errors import Refused
from ....engine.head.status import Status
from ..routing import Served, gives, new_router
from ..tokens import Role

router = new_router("System")


class Health(BaseModel):
    status: Literal["ok"]


class Caller(BaseModel):
    role: Role
    version: str


class Deliveries(BaseModel):
    deliveries: list[DeliveryStatus]


class Secret(BaseModel):
    secret: str = Field(description="Webhooks are signed with it.")


@router.get("/health", openapi_extra={"security": []})
async def get_health() -> Health:
    """Says only that the API is up, so it needs no token."""
    return Health(status="ok")


@router.get("/whoami")
async def get_caller(request: Request) -> Caller:
    return Caller(role=request.auth, version=request.app.version)


@router.get("/status")
def get_status(service: Served) -> Status:
    return service.status()


@router.get("/deliveries")
def list_deliveries(service: Served) -> Deliveries:
    return Deliveries(deliveries=service.deliveries.status())


@router.get("/deliveries/secret")
def get_secret(request: Request, service: Served) -> Secret:
    """Not for the read-only token."""
    if request.auth != Role.ADMIN:
        raise Refused("this token may not read secrets")
    return Secret(secret=service.deliveries.secret)


@router.get("/metrics", **gives("text/plain"))
def get_metrics(request: Request) -> Response:
    """For Prometheus."""
    return Response(request.app.state.metrics.text(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
