sources:
  entrance:
    gallery: gallery    # gallery/NAME/*.jpg, beside this file
    size: [1, 1]
    zones:
      door: [[0.1, 0], [0.9, 0], [0.9, 1], [0.1, 1]]
