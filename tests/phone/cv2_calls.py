"""One or more calls of each function of the phone's `cv2`. This file runs in both Pythons."""

import cv2
import numpy as np

y, x = np.mgrid[:48, :64].astype(np.float32)
waves = np.dstack([np.sin(x / 5), np.cos(y / 7), np.sin((x + y) / 9)])
rgb = np.uint8(127 + 120 * waves)
grey, level = rgb[..., 0].copy(), waves[..., 1].copy()
mask = np.uint8((np.hypot(x - 15, y - 20) < 9) | ((x > 40) & (x < 55) & (y > 8) & (y < 30)))
square = np.float32([[0, 0], [40, 0], [40, 40], [0, 40]])
quad = np.float32([[5, 3], [50, 6], [46, 41], [2, 37]])
affine = np.array([[0.9, 0.1, 3], [-0.1, 1.1, -2]])
perspective = np.vstack([affine, [1e-3, 0, 1]])
to_middle = perspective @ [[1, 0, -700], [0, 1, -300], [0, 0, 1]]
large = np.tile(rgb, (12, 12, 1))
inverse = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
kernel = np.ones((3, 5))


def drawn(draw, *arguments):
    draw(canvas := np.zeros((48, 64, 3), np.uint8), *arguments)
    return canvas


def results():
    return {
        "GaussianBlur": cv2.GaussianBlur(level, (0, 0), 1.5),
        "Laplacian": cv2.Laplacian(grey, cv2.CV_32F),
        "Sobel": cv2.Sobel(level, -1, 1, 0),
        "absdiff": cv2.absdiff(rgb, rgb[::-1]),
        "approxPolyDP": cv2.approxPolyDP(np.int32(quad), 2, True),
        "arcLength": cv2.arcLength(quad, True),
        "blur": cv2.blur(rgb, (3, 5)),
        "circle": drawn(cv2.circle, (20, 20), 9, (1, 2, 3), -1),
        "connectedComponents": cv2.connectedComponents(mask),
        "connectedComponentsWithStats": cv2.connectedComponentsWithStats(mask),
        "contourArea": cv2.contourArea(quad[::-1].copy(), oriented=True),
        "convexHull": cv2.convexHull(np.vstack([quad, square])),
        "copyMakeBorder": cv2.copyMakeBorder(rgb, 0, 3, 1, 2, cv2.BORDER_REPLICATE),
        "cvtColor": [cv2.cvtColor(rgb, code) for code in (cv2.COLOR_RGB2GRAY, cv2.COLOR_RGB2LAB)],
        "dilate": [cv2.dilate(level, kernel), cv2.dilate(mask, None, iterations=2)],
        "distanceTransform": cv2.distanceTransform(mask, cv2.DIST_L2, 3),
        "erode": cv2.erode(rgb, kernel),
        "fillConvexPoly": drawn(cv2.fillConvexPoly, np.int32(quad), 1),
        "fillPoly": drawn(cv2.fillPoly, [np.int32(quad)], (9, 8, 7)),
        "filter2D": cv2.filter2D(level, -1, kernel),
        "findContours": cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0],
        "findHomography": cv2.findHomography(square, quad)[0],
        "flip": cv2.flip(rgb, 1),
        "getAffineTransform": cv2.getAffineTransform(square[:3], quad[:3]),
        "getPerspectiveTransform": cv2.getPerspectiveTransform(square, quad),
        "getRectSubPix": cv2.getRectSubPix(rgb, (9, 7), (20.5, 11.25)),
        "getRotationMatrix2D": cv2.getRotationMatrix2D((3.5, 4), 30, 1.5),
        "getStructuringElement": cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 7)),
        "inRange": cv2.inRange(rgb, np.zeros(3), np.full(3, 150.0)),
        "intersectConvexConvex": cv2.intersectConvexConvex(square, quad)[0],
        "invertAffineTransform": cv2.invertAffineTransform(affine),
        "isContourConvex": [cv2.isContourConvex(quad), cv2.isContourConvex(quad[[0, 2, 1, 3]])],
        "line": drawn(cv2.line, (2, 3), (40, 30), (5, 6, 7), 2),
        "magnitude": cv2.magnitude(level, x),
        "matchTemplate": cv2.matchTemplate(level, level[4:20, 4:20].copy(), cv2.TM_CCORR_NORMED),
        "max": cv2.max(rgb, rgb[::-1]),
        "meanStdDev": cv2.meanStdDev(rgb),
        "medianBlur": cv2.medianBlur(rgb, 3),
        "moments": [cv2.moments(np.float32(mask))[name] for name in ("m00", "m10", "mu20")],
        "morphologyEx": cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)),
        "perspectiveTransform": cv2.perspectiveTransform(quad[None], perspective),
        "pointPolygonTest": cv2.pointPolygonTest(quad, (10.0, 12.0), True),
        "polylines": drawn(cv2.polylines, [np.int32(quad)], True, (200, 0, 0)),
        "pyrDown": cv2.pyrDown(rgb),
        "rectangle": drawn(cv2.rectangle, (2, 3), (40, 30), (5, 6, 7), -1),
        "remap": cv2.remap(rgb, x * 0.7, y * 0.9, cv2.INTER_LINEAR),
        "resize": [
            cv2.resize(rgb[4:, 3:], (30, 20)),
            cv2.resize(level, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA),
        ],
        "rotate": cv2.rotate(rgb, cv2.ROTATE_90_CLOCKWISE),
        "subtract": cv2.subtract(rgb, rgb[::-1]),
        "threshold": cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU),
        "transform": cv2.transform(rgb, np.diag([1.2, 1, 0.8])),
        "warpAffine": [
            cv2.warpAffine(picture, to_middle[:2], (50, 40), borderMode=cv2.BORDER_REPLICATE)
            for picture in (rgb, large)
        ],
        "warpPerspective": [
            cv2.warpPerspective(picture, matrix, (70, 40), flags=inverse, borderValue=(9, 8, 7))
            for picture in (rgb, large)
            for matrix in (perspective, np.linalg.inv(to_middle))
        ],
    }


def described(result):
    """Each array or number in a result, as its type, shape and values."""
    if isinstance(result, list | tuple):
        return [each for part in result for each in described(part)]
    array = np.asarray(result)
    kind = array.dtype.name if isinstance(result, np.ndarray) else "number"
    return [{"kind": kind, "shape": list(array.shape), "values": array.ravel().tolist()}]
