"""Lightning callbacks."""

from plantfusion.callbacks.ddp_sync import DDPSync
from plantfusion.callbacks.profiler import EfficiencyProfiler
from plantfusion.callbacks.refinement import RefinementRestart
from plantfusion.callbacks.routing import RoutingMonitor

__all__ = ["DDPSync", "EfficiencyProfiler", "RefinementRestart", "RoutingMonitor"]
