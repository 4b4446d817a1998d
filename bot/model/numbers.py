"""Numbers with bounds, so that no imported record can overflow the database or a date."""

from typing import Annotated

from msgspec import Meta

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Seconds = Annotated[float, Meta(ge=-(2**35), le=2**35)]
