sources:
  site:
    start: 2026-05-04 07:30:00    # when the recording began
    decibel_offset: 100           # a meter's peak reading beside the camera, minus `loudness` for that sound
