"""Lightning callbacks."""

from plantfusion.callbacks.cuda_graphs import CudaGraphs
from plantfusion.callbacks.ddp_sync import DDPSync
from plantfusion.callbacks.profiler import EfficiencyProfiler
from plantfusion.callbacks.refinement import RefinementRestart
from plantfusion.callbacks.routing import RoutingMonitor

__all__ = ["CudaGraphs", "DDPSync", "EfficiencyProfiler", "RefinementRestart", "RoutingMonitor"]
