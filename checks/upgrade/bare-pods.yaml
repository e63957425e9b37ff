title: A pod without a controller does not survive a drain
why: >-
  `kubectl drain` stops at a pod that nothing would create again. With `--force`, and in a
  provider's upgrade, the pod is deleted for good.
looks_at: >-
  Each pod on a node that has no controlling owner. It leaves alone static, finished and
  terminating pods, and pods that a custom resource controls. Pods that run to completion are one finding.
references:
  - https://kubernetes.io/docs/reference/kubectl/generated/kubectl_drain/
cases:
  - name: no-controller
    reads: running-pod
    origins: [live]
    phase: nodes
    timeline:
      - {effect: stops-working}
    at_most: warning
    applies: cluster.drains
    match: &bare >-
      evictedByDrain && hasNode
        && !object.metadata.?ownerReferences.orValue([]).exists(owner, owner.?controller.orValue(false))
      ? [object.spec.?restartPolicy.orValue('Always')] : []
    confirm: item == 'Always'
    subject: controller
    message: has no controller, so a drain stops at it or deletes it for good
    fix: Run it from a Deployment, StatefulSet or Job. If it may go, delete it or drain with `--force`.

  # Build agents and workflow tasks come and go by the hundred.
  - name: one-off
    reads: running-pod
    origins: [live]
    phase: nodes
    timeline:
      - {effect: stops-working}
    at_most: warning
    applies: cluster.drains
    summary: true
    match: *bare
    confirm: item != 'Always'
    message: >-
      {{ count }} one-off {{ count == 1 ? 'pod has' : 'pods have' }} no controller, so a drain stops
      there or cuts the work short
    fix: Pause whatever starts them, such as a CI runner, and let them finish. Or drain with `--force`.

examples:
  - name: a pod run by hand, and one whose owner does not control it
    from: '1.31'
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: debug, namespace: shop}, spec: &placed {nodeName: a}, status: {phase: Running}}
      - {apiVersion: v1, kind: Pod, metadata: {name: task, namespace: shop, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: task}]}, spec: *placed}
    expect:
      - {case: no-controller, severity: warning, object: Pod shop/debug}
      - {case: no-controller, severity: warning, object: Pod shop/task}

  - name: static, finished, unscheduled and operator-run pods
    from: '1.31'
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: etcd-a, namespace: kube-system, annotations: {kubernetes.io/config.mirror: x}}, spec: *placed}
      - {apiVersion: v1, kind: Pod, metadata: {name: done, namespace: shop}, spec: *placed, status: {phase: Succeeded}}
      - {apiVersion: v1, kind: Pod, metadata: {name: waiting, namespace: shop}, spec: {}, status: {phase: Pending}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: db-1, namespace: shop, ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: db, controller: true}]}
        spec: *placed
    expect: []
    outcome: passed

  - name: a CI runner's pods
    from: '1.31'
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: build-1, namespace: ci}, spec: &once {nodeName: a, restartPolicy: Never}}
      - {apiVersion: v1, kind: Pod, metadata: {name: build-2, namespace: ci}, spec: *once}
    expect:
      - {case: one-off, severity: warning, message: 2 one-off pods}
