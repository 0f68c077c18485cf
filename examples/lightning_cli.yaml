seed_everything: 42
model:
  classes: 7
  dropout: 0.3
  lr: 1.0e-4
data:
  batch_size: 16 # add `source: FOLDER` to use photos that you already have
trainer:
  max_epochs: 120
  callbacks:
    - class_path: plantfusion.callbacks.RefinementRestart
      init_args: {lr: 5.0e-6, patience: 20}
    - class_path: plantfusion.callbacks.RoutingMonitor
