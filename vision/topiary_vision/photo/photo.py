from topiary_vision.reading import Photo as Photo
