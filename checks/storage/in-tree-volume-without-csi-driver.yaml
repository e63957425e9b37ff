title: Built-in cloud volume types work only through their CSI driver
why: >-
  Kubernetes hands each operation on these volumes to the vendor's CSI driver: first by default, and
  a few releases later with no way back. Without the driver, no such volume can be created, attached
  or mounted, so a pod that is moved during the upgrade does not start again.
looks_at: >-
  PersistentVolumes, the volumes of pods and StorageClasses, against the drivers that nodes have
  registered. A built-in type whose driver is installed is supported. It leaves alone released
  volumes and a provider's unused StorageClass, such as `gp2`.
references:
  - https://kubernetes.io/docs/concepts/storage/volumes/#migrating-to-csi-drivers-from-in-tree-plugins
  - https://github.com/kubernetes/kubernetes/pull/115838
  - https://github.com/kubernetes/kubernetes/pull/135322
facts:
  drivers:
    reads: storage.k8s.io/CSINode
    collect: object.?spec.?drivers.orValue([]).map(driver, driver.name)
  onNodes:
    reads: storage.k8s.io/CSINode
    collect: object.?spec.?drivers.orValue([]).map(driver, object.metadata.name + ' ' + driver.name)
cases:
  - name: aws-ebs
    reads: &users [PersistentVolume, pod-spec]
    timeline: [{release: '1.23', effect: stops-working}, {release: '1.25', effect: stops-working}]
    summary: true
    applies: "!('ebs.csi.aws.com' in facts.drivers)"
    # A condition that took `object.spec` whole would be evaluated on every replica.
    match: &types >-
      object.?status.?phase.orValue('') in ['Released', 'Failed'] ? []
      : (has(object.?spec.accessModes)
        ? [{?'awsElasticBlockStore': object.spec.?awsElasticBlockStore, ?'azureDisk': object.spec.?azureDisk,
            ?'azureFile': object.spec.?azureFile, ?'cinder': object.spec.?cinder,
            ?'gcePersistentDisk': object.spec.?gcePersistentDisk, ?'portworxVolume': object.spec.?portworxVolume,
            ?'vsphereVolume': object.spec.?vsphereVolume}]
        : [?object.?spec.?volumes, ?object.?template.?spec.?volumes, ?object.?spec.?template.?spec.?volumes,
            ?object.?spec.?jobTemplate.?spec.?template.?spec.?volumes].flatten())
      .map(volume, volume.filter(key, key in ['awsElasticBlockStore', 'azureDisk', 'azureFile', 'cinder',
        'gcePersistentDisk', 'portworxVolume', 'vsphereVolume'])).flatten()
    confirm: item == 'awsElasticBlockStore'
    message: no node runs the CSI driver `ebs.csi.aws.com`, which `awsElasticBlockStore` volumes need ({{ count }} found)
    fix: &fix Install that driver before you upgrade. The volumes and their claims can stay as they are.

  # AKS installs this driver itself on the way to 1.22.
  - name: azure-disk
    reads: *users
    timeline: [{release: '1.23', effect: stops-working}, {release: '1.25', effect: stops-working}]
    summary: true
    applies: "!('disk.csi.azure.com' in facts.drivers) && !(cluster.?distribution.orValue('') == 'aks' && cluster.minor < 22)"
    match: *types
    confirm: item == 'azureDisk'
    message: no node runs the CSI driver `disk.csi.azure.com`, which `azureDisk` volumes need ({{ count }} found)
    fix: *fix

  # AKS installs this driver itself on the way to 1.22.
  - name: azure-file
    reads: *users
    timeline: [{release: '1.24', effect: stops-working}, {release: '1.27', effect: stops-working}]
    summary: true
    applies: "!('file.csi.azure.com' in facts.drivers) && !(cluster.?distribution.orValue('') == 'aks' && cluster.minor < 22)"
    match: *types
    confirm: item == 'azureFile'
    message: no node runs the CSI driver `file.csi.azure.com`, which `azureFile` volumes need ({{ count }} found)
    fix: *fix

  - name: cinder
    reads: *users
    timeline: [{release: '1.21', effect: stops-working}, {release: '1.24', effect: stops-working}]
    summary: true
    applies: "!('cinder.csi.openstack.org' in facts.drivers)"
    match: *types
    confirm: item == 'cinder'
    message: no node runs the CSI driver `cinder.csi.openstack.org`, which `cinder` volumes need ({{ count }} found)
    fix: *fix

  # GKE installs this driver itself on the way to 1.22.
  - name: gce-pd
    reads: *users
    timeline: [{release: '1.23', effect: stops-working}, {release: '1.25', effect: stops-working}]
    summary: true
    applies: "!('pd.csi.storage.gke.io' in facts.drivers) && !(cluster.?distribution.orValue('') == 'gke' && cluster.minor < 22)"
    match: *types
    confirm: item == 'gcePersistentDisk'
    message: no node runs the CSI driver `pd.csi.storage.gke.io`, which `gcePersistentDisk` volumes need ({{ count }} found)
    fix: *fix

  - name: portworx
    reads: *users
    timeline: [{release: '1.31', effect: stops-working}, {release: '1.33', effect: stops-working}]
    summary: true
    applies: "!('pxd.portworx.com' in facts.drivers)"
    match: *types
    confirm: item == 'portworxVolume'
    message: no node runs the CSI driver `pxd.portworx.com`, which `portworxVolume` volumes need ({{ count }} found)
    fix: *fix

  - name: vsphere
    reads: *users
    timeline: [{release: '1.25', effect: stops-working}, {release: '1.27', effect: stops-working}]
    summary: true
    applies: "!('csi.vsphere.vmware.com' in facts.drivers)"
    match: *types
    confirm: item == 'vsphereVolume'
    message: no node runs the CSI driver `csi.vsphere.vmware.com`, which `vsphereVolume` volumes need ({{ count }} found)
    fix: Install that driver before you upgrade; it needs vSphere 7.0u2 or later. The volumes can stay as they are.

  - name: node
    reads: Node
    timeline: &hazard [{effect: stops-working}]
    guess: true
    match: &plugins >-
      cel.bind(used, object.?status.?volumesInUse.orValue([]) + [object.?provisioner.orValue('') + '/'], [
        {'name': 'kubernetes.io/aws-ebs', 'driver': 'ebs.csi.aws.com', 'from': 23},
        {'name': 'kubernetes.io/azure-disk', 'driver': 'disk.csi.azure.com', 'from': 23},
        {'name': 'kubernetes.io/azure-file', 'driver': 'file.csi.azure.com', 'from': 24},
        {'name': 'kubernetes.io/cinder', 'driver': 'cinder.csi.openstack.org', 'from': 21},
        {'name': 'kubernetes.io/gce-pd', 'driver': 'pd.csi.storage.gke.io', 'from': 23},
        {'name': 'kubernetes.io/portworx-volume', 'driver': 'pxd.portworx.com', 'from': 31},
        {'name': 'kubernetes.io/vsphere-volume', 'driver': 'csi.vsphere.vmware.com', 'from': 25}]
        .filter(plugin, used.exists(name, name.startsWith(plugin.name + '/'))))
    confirm: >-
      cluster.target >= item.from && item.driver in facts.drivers && !(node.name + ' ' + item.driver in facts.onNodes)
    message: a `{{ item.name }}` volume is mounted here, but the CSI driver `{{ item.driver }}` runs only on other nodes
    fix: Let the driver's DaemonSet run on these nodes too; look at its tolerations and node selector.

  - name: storage-class
    reads: storage.k8s.io/StorageClass
    timeline: *hazard
    at_most: info
    applies: '!cluster.hosted'
    match: *plugins
    confirm: cluster.target >= item.from && !(item.driver in facts.drivers)
    message: from 1.{{ item.from }} it can create volumes only through the CSI driver `{{ item.driver }}`, which no node runs
    fix: Install the driver, or delete the class if nothing uses it.

examples:
  - name: volumes of every type, and no driver
    from: '1.20'
    target: '1.31'
    objects:
      - &ebs
        apiVersion: v1
        kind: PersistentVolume
        metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], awsElasticBlockStore: {volumeID: vol-1}}
      - apiVersion: batch/v1
        kind: CronJob
        metadata: {name: report, namespace: shop}
        spec: {jobTemplate: {spec: {template: {spec: {volumes: [{name: a, azureDisk: {}}, {name: b, azureFile: {}}]}}}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web, namespace: shop}
        spec: {template: {spec: {volumes: [{name: a, cinder: {}}, {name: b, gcePersistentDisk: {}}]}}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: db, namespace: shop}
        spec: {volumes: [{name: a, portworxVolume: {}}, {name: b, vsphereVolume: {}}]}
    expect:
      - {case: aws-ebs, severity: blocker, release: '1.23', message: ebs.csi.aws.com}
      - {case: azure-disk, severity: blocker, release: '1.23', message: disk.csi.azure.com}
      - {case: azure-file, severity: blocker, release: '1.24', message: file.csi.azure.com}
      - {case: cinder, severity: blocker, release: '1.21', message: cinder.csi.openstack.org}
      - {case: gce-pd, severity: blocker, release: '1.23', message: pd.csi.storage.gke.io}
      - {case: portworx, severity: blocker, release: '1.31', message: pxd.portworx.com}
      - {case: vsphere, severity: blocker, release: '1.25', message: csi.vsphere.vmware.com}

  - name: the other types as PersistentVolumes, and a PodTemplate
    from: '1.20'
    target: '1.31'
    objects:
      - {apiVersion: v1, kind: PodTemplate, metadata: {name: a, namespace: shop}, template: {spec: {volumes: [{name: a, awsElasticBlockStore: {}}]}}}
      - {<<: *ebs, metadata: {name: b}, spec: {accessModes: [ReadWriteOnce], azureDisk: {}}}
      - {<<: *ebs, metadata: {name: c}, spec: {accessModes: [ReadWriteOnce], azureFile: {}}}
      - {<<: *ebs, metadata: {name: d}, spec: {accessModes: [ReadWriteOnce], cinder: {}}}
      - {<<: *ebs, metadata: {name: e}, spec: {accessModes: [ReadWriteOnce], gcePersistentDisk: {}}}
      - {<<: *ebs, metadata: {name: f}, spec: {accessModes: [ReadWriteOnce], portworxVolume: {}}}
      - {<<: *ebs, metadata: {name: g}, spec: {accessModes: [ReadWriteOnce], vsphereVolume: {}}}
    expect:
      - {case: aws-ebs, severity: blocker}
      - {case: azure-disk, severity: blocker}
      - {case: azure-file, severity: blocker}
      - {case: cinder, severity: blocker}
      - {case: gce-pd, severity: blocker}
      - {case: portworx, severity: blocker}
      - {case: vsphere, severity: blocker}

  - name: the driver is missing from one node
    from: '1.22'
    objects:
      - *ebs
      - &registered {apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: a}, spec: {drivers: [{name: ebs.csi.aws.com}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {volumesInUse: [kubernetes.io/aws-ebs/vol-1]}}
      - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {volumesInUse: [kubernetes.io/aws-ebs/vol-2]}}
    expect:
      - {case: node, severity: warning, nodes: [b]}

  - name: a class without volumes
    from: '1.30'
    objects:
      - &class {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gp2}, provisioner: kubernetes.io/aws-ebs}
    expect:
      - {case: storage-class, severity: info}

  - name: the driver is installed
    from: '1.22'
    objects: [*ebs, *class, *registered]
    expect: []
    outcome: passed

  - name: a provider's unused class, and a released volume
    from: v1.30.4-eks-a737599
    objects:
      - *class
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old}
        spec: {accessModes: [ReadWriteOnce], awsElasticBlockStore: {volumeID: vol-1}}
        status: {phase: Released}
    expect: []
