"""The routes, put together behind the gate."""

from __future__ import annotations

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from ...engine.head.service import Service
from ...engine.scene_schema import SourceSection
from .errors import RESPONSES, handle_errors
from .gate import Gate
from .limits import Limits
from .metrics import Metrics, Timing
from .pages import add_pages
from .routes import events, evidence, history, queries, results, scene, sources, system, traffic, uploads
from .streams import Streams
from .tokens import Tokens


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """With what FastAPI cannot see: the gate's token, and the keys that the scene's schema checks."""
        schema = super().openapi()
        models = schema["components"]["schemas"]
        section = SourceSection.model_json_schema(ref_template="#/components/schemas/{model}")
        models |= section["$defs"]
        for body in (models[sources.SourceKeys.__name__], models[sources.NewSource.__name__]):
            body["properties"] = section["properties"] | body["properties"]
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"token": []}]
        return schema


def create_app(service: Service, tokens: Tokens, limits: Limits) -> FastAPI:
    app = _Api(
        title="scenewatch",
        summary="Exact events from cameras, microphones and sensors.",
        version=version("scenewatch"),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=RESPONSES,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service, app.state.streams = service, Streams(service.events)
    app.state.metrics = Metrics(service, app.state.streams)
    for module in (sources, scene, uploads, queries, results, events, evidence, history, traffic, system):
        app.include_router(module.router)
    add_pages(app)
    handle_errors(app)
    app.add_middleware(Gate, tokens, limits)
    app.add_middleware(Timing, app.state.metrics)
    uploads.clear_unfinished(service.settings.uploads)
    return app
