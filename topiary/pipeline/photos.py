from topiary.pipeline.corners import corner_points as corner_points
