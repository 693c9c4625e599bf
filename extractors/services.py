"""The registry of content services: what each can see, and how to load it. Importing it loads nothing."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .labels import COCO, folded
from .models import ModelFile, hub_files, hub_url, ultralytics_file

if TYPE_CHECKING:
    from .detections import Detections, Picture
    from .observations import Floats

# Both kinds keep no state between calls, and are called from several threads at once.
Detector = Callable[["Picture"], "Detections"]
# Given a whole picture and boxes in it: for each attribute, one value (or None) for each box.
Describer = Callable[["Picture", "Floats"], Mapping[str, Sequence[Any]]]


@dataclass(frozen=True)
class Service:
    """A detector or a describer. One with neither is a name for work that a source does by itself."""

    name: str
    aliases: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()  # the objects that its detector finds
    attributes: tuple[str, ...] = ()  # the properties that it gives to objects
    models: tuple[ModelFile, ...] = ()
    detector: Callable[[], Detector] | None = None
    describer: Callable[[], Describer] | None = None
    general: bool = False  # a detector that also runs for a query which names no label
    describes: tuple[str, ...] | None = None  # the labels that its describer looks at; None is all
    every_sighting: bool = False  # its describer's answer changes, so a few looks at a track will not do
    rate: float = 0  # the fewest analysed frames a second that it needs while things move


def lazy(module: str, name: str) -> Callable[[], Any]:
    """A loader that imports a module (`.colour`, or any absolute name) and calls its `name()`, once."""
    return cache(lambda: getattr(import_module(module, __package__), name)())


YOLO = ultralytics_file("yolo26n.pt", "9b09cc8bf347f0fc8a5f7657480587f25db09b34bf33b0652110fb03a8ad4fef")
STAND_IN = hub_files(
    "facebook/detr-resnet-50",
    "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "Apache-2.0",
    {
        "config.json": "e7bcf3992363f27717a863f14b193140ad2e41d4338ee012730e58a92cae17e6",
        "preprocessor_config.json": "0673fea2a6d3cf92cdbab3c7426c0ecdf8a4729a2a4d5199033dcd66a2b8759b",
        "model.safetensors": "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81",
    },
)
BLAZEFACE = ModelFile(
    "face_detection_full_range_sparse.tflite",
    "https://storage.googleapis.com/mediapipe-assets/face_detection_full_range_sparse.tflite"
    "?generation=1674261618323821",
    "Apache-2.0",
    "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
)

YAMNET = ModelFile(
    "YamNet.tflite",
    hub_url("qualcomm/YamNet", "4167a3af6245a2b611c9f7918fddefd8b0de52dc", "YamNet.tflite"),
    "MIT",
)
# Qualcomm's quantised release, which is used if it is there and the other is not. It is never downloaded.
YAMNET_8_BIT = ModelFile("YamNet_w8a8.onnx.zip", "https://huggingface.co/qualcomm/YamNet", "MIT")
WHISPER = hub_files(
    "openai/whisper-base",
    "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "Apache-2.0",
    {
        "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "generation_config.json": "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
        "preprocessor_config.json": "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666",
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "tokenizer_config.json": "2a4c4281cf9f51ac6ccc406fdc711a087afe6530f671fa7b80953edc498275ce",
        "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
)
DINO = hub_files(
    "facebook/dinov2-small",
    "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "Apache-2.0",
    {
        "config.json": "1809f83e3bdb1609a501a610ad4a742f4fd8ae44d72ca4aa0df52d1f2ac8628d",
        "model.safetensors": "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
    },
)
FACE_RESNET = ModelFile(
    "dlib_face_recognition_resnet_model_v1.dat.bz2",
    "https://github.com/davisking/dlib-models/raw/2a61575dd45d818271c085ff8cd747613a48f20d"
    "/dlib_face_recognition_resnet_model_v1.dat.bz2",
    "CC0-1.0",
    "abb1f61041e434465855ce81c2bd546e830d28bcbed8d27ffbe5bb408b11553a",
)
POSE = ultralytics_file("yolo11n-pose.pt", "869e83fcdffdc7371fa4e34cd8e51c838cc729571d1635e5141e3075e9319dc0")

OBJECTS = Service(
    "ObjectDetection",
    aliases=("ObjectDetector", "YOLO", "YOLO-ObjectDetector"),
    labels=COCO,
    attributes=("second_label",),
    models=(YOLO,),
    detector=lazy(".detectors", "default_detector"),
    general=True,
)

SERVICES: list[Service] = [
    OBJECTS,
    Service("Tracker", aliases=("DeepSORT", "ObjectTracker", "ObjectTracking")),
    Service("ObjectDistanceDetection"),
    Service("ShotDetection"),
    Service("Embedding", aliases=("DINOv2",), models=DINO),
    Service("AudioDetection", aliases=("AudioDetector", "SoundDetection", "YAMNet"), models=(YAMNET,)),
    Service("SpeechRecognition", aliases=("SpeechDetection", "SpeechToText", "Whisper"), models=WHISPER),
    Service(
        "PPEdetection",
        aliases=("HardHatDetection", "HardHatDetector"),
        labels=("hat", "not_hat"),
        detector=lazy(".hats", "HatDetector"),
    ),
    Service("HatColor", attributes=("color",), describer=lazy(".hats", "load_colour"), describes=("hat",)),
    Service(
        "PoseEstimation",
        aliases=("PoseDetection", "PoseDetector", "PoseNet"),
        labels=("person",),
        attributes=("keypoints",),
        models=(POSE, YOLO),
        detector=lazy(".pose", "PoseDetector"),
        rate=10,
    ),
    Service(
        "FaceDetection",
        aliases=("FaceDetector",),
        labels=("face",),
        models=(BLAZEFACE,),
        detector=lazy(".faces", "FaceDetector"),
    ),
    Service(
        "ColorDetection",
        aliases=("ColorDetector", "ColourDetection", "ColourDetector"),
        attributes=("color",),
        describer=lazy(".colour", "load"),
    ),
]


def find_service(name: str, services: Iterable[Service] = SERVICES) -> Service | None:
    return next((s for s in services if folded(name) in map(folded, (s.name, *s.aliases))), None)


def register(service: Service) -> Service:
    """Make a service available to every source that is opened from now on."""
    for name in (service.name, *service.aliases):
        if taken := find_service(name):
            raise ValueError(f"{name!r} already names the service {taken.name}")
    SERVICES.append(service)
    return service


def choose(
    services: Sequence[Service],
    labels: Collection[str] | None,
    attributes: Collection[str],
    named: Collection[str] = (),
) -> dict[Service, frozenset[str]]:
    """The services to start for these folded labels (None is any) and attributes.

    Each comes with the folded labels that are taken from it. A label that several detectors find is taken
    from one: the one with most of the attributes, then a general one, then the last.
    "Any" is what the general detectors find, and the `named` labels.
    """
    wanted = set(map(folded, attributes))

    def given(service: Service) -> int:
        return len(wanted.intersection(map(folded, service.attributes)))

    finders: dict[str, Service] = {}
    for service in sorted((s for s in services if s.detector), key=lambda s: (given(s), s.general)):
        if labels is not None or service.general or given(service):
            finders.update(dict.fromkeys(map(folded, service.labels), service))
        else:
            finders.update({label: service for label in map(folded, service.labels) if label in named})
    if labels is not None:
        finders = {label: service for label, service in finders.items() if label in labels}

    chosen: dict[Service, frozenset[str]] = {}
    for service in services:
        taken = frozenset(label for label, finder in finders.items() if finder is service)
        looks_at = finders.keys() & map(folded, finders if service.describes is None else service.describes)
        if taken or (looks_at and service.describer and given(service)):
            chosen[service] = taken
    return chosen
